import { isEvaluated } from "@/lib/audit/collection-row";
import { summariseCollection } from "@/lib/audit/summarise-collection";
import { summaryBlocks } from "@/lib/audit/summary-blocks";
import type { BentoReport } from "@/lib/bento/schema";
import { ONE_LINER_LENGTH, shorten } from "@/lib/model/words";
import type { CollectionRow, Overlap } from "@/lib/model/collection";
import { VERDICTS } from "@/lib/model/labels";
import type { Mode } from "@/lib/model/options";
import { tallyWords } from "./collection-words";

const GRADE_MAX = 120;

/** A collection as one Bento report. Its score is the median grade, and its verdict that of the weakest skill. */
export function collectionToBento(label: string, mode: Mode, rows: CollectionRow[], overlaps: Overlap[]): BentoReport {
  const summary = summariseCollection(rows);
  return {
    meta: {
      skillName: label,
      evaluatedAt: new Date().toISOString(),
      mode,
      totalScore: summary.medianGrade ?? 0,
      maxScore: GRADE_MAX,
      gatesPassed: rows.every((row) => isEvaluated(row) && row.digest.gatesPassed),
      scored: summary.medianGrade !== null,
      scoreNote: "The median grade",
    },
    summary: {
      verdict: VERDICTS.findLast((verdict) => summary.verdicts[verdict] > 0) ?? "reject",
      oneLiner: shorten(tallyWords(summary), ONE_LINER_LENGTH),
    },
    blocks: summaryBlocks(summary, overlaps),
  };
}
