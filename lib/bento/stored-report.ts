import type { Evaluation } from "@/lib/model/evaluation";
import type { Receipt, Visibility } from "@/lib/model/report";
import type { BentoReport, ReadBento } from "./schema";
import { toBento } from "./to-bento";

/** A report as it is read back, with its newest SkillTester lookup merged in. */
export interface StoredReport {
  id: string;
  createdAt: string;
  visibility: Visibility;
  evaluation: Evaluation;
  bento: BentoReport;
  /** The source's latest report, when that is of a later version. */
  newerId: string | null;
}

export type CreatedReport = StoredReport & Receipt;

/** Bento JSON that someone shared. Nothing in it was evaluated here. */
export interface StoredImport {
  id: string;
  createdAt: string;
  bento: ReadBento;
}

/** Bento JSON that was stored before reports had an answer is worded afresh, so that every page leads with one. */
export function bentoToDraw({ bento, evaluation }: StoredReport): BentoReport {
  return bento.summary.answer ? bento : toBento(evaluation);
}
