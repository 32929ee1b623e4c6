import type { Evaluation } from "./evaluation";
import type { Fit } from "./fit";
import type { Options } from "./options";
import type { ReportFile } from "./package";

/** The options that change what is read from a skill. The others only change how it is added up. */
export type AnalysisOptions = Pick<
  Options,
  "strictGates" | "pointers" | "citationFolder" | "prompts" | "otherSkills"
> & {
  testTriggers: boolean;
};

/** Everything that follows from a skill's content alone. Secrets are masked. It is the only thing that is reused. */
export interface Analysis extends Pick<
  Evaluation,
  | "files"
  | "gates"
  | "portability"
  | "clients"
  | "integrity"
  | "repair"
  | "quality"
  | "grade"
  | "content"
  | "advice"
  | "triggers"
  | "security"
  | "publisherResults"
> {
  skill: Omit<Evaluation["skill"], "path" | "commit">;
  demands: Pick<Fit, "needs" | "requirements" | "setup" | "audience">;
}

export interface AnalysedSkill {
  analysis: Analysis;
  files: ReportFile[];
}

/** Keyed by content hash, engine version and options. A miss or a failure only costs time. */
export interface AnalysisCache {
  get(key: string): Promise<AnalysedSkill | null>;
  set(key: string, value: AnalysedSkill): Promise<void>;
}

/** One skill's result, with the masked text files that a report stores. */
export interface EvaluatedSkill {
  evaluation: Evaluation;
  /** The key under which the analysis was offered to the cache. */
  analysisKey?: string;
  files: ReportFile[];
}
