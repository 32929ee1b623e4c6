import type { ReadingDepth } from "@/lib/checks/content/language";
import type { SignalId } from "@/lib/checks/signals/signals";
import type { DimensionId } from "./rubrics";
import generated from "./weights.generated.json";

/** An estimate is `base` plus each signal's value times its points. */
export interface Formula {
  base: number;
  points: Partial<Record<SignalId, number>>;
}

/** The shares are percentages of SKILL.md: expert, and expert or activation. */
export type Target = DimensionId | "expert-share" | "useful-share";
export type Formulas = Record<Target, Formula>;

/** All that is learned from a corpus. */
export interface Model {
  /** Stems of the words that most repositories use, separated by spaces. */
  everydayStems: string;
  /** Fitted once for each depth, on the signals that can be read at it. */
  formulas: Record<ReadingDepth, Formulas>;
  /** Each signal's mean among the best tenth of skills: what a fix can hope to reach. */
  strongValues: Record<SignalId, number>;
}

export interface Weights extends Model {
  /** Mean absolute error: that of cross-validation, scaled up to what unseen repositories showed. */
  typicalErrors: Record<ReadingDepth, Record<DimensionId | "quality" | "grade", number>>;
  fittedOn: { skills: number; repositories: number; mostLines: number; fewestWords: number };
}

/** Written by `npm run fit:scores`. */
export const WEIGHTS: Weights = generated;
