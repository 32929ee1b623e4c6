import { READING_DEPTHS, type ReadingDepth } from "@/lib/checks/content/language";
import { sumOf } from "@/lib/checks/content/scale";
import { observe } from "@/lib/scoring/assessment";
import { estimate } from "@/lib/scoring/estimate";
import { DIMENSIONS, EVALUATOR_DIMENSIONS } from "@/lib/scoring/rubrics";
import type { Model } from "@/lib/scoring/weights";
import { fitModel, recordOf, type Example } from "./fit";
import type { Pair } from "../support/statistics";

export interface HeldOut {
  example: Example;
  /** Fitted without the example's repository. */
  model: Model;
  /** Its scores in the order of `DIMENSIONS`, by the formulas of each depth. */
  scores: Record<ReadingDepth, number[]>;
}

/** Leaves out one repository at a time. */
export function crossValidate(examples: Example[]): HeldOut[] {
  return [...new Set(examples.map(({ repo }) => repo))].flatMap((heldRepo) => {
    const model = fitModel(examples.filter(({ repo }) => repo !== heldRepo));
    const stems = new Set(model.everydayStems.split(" "));
    return examples
      .filter(({ repo }) => repo === heldRepo)
      .map((example) => {
        const { profile } = observe(example.reading, stems);
        const scoresAt = (depth: ReadingDepth): number[] =>
          DIMENSIONS.map((spec) => Math.round(estimate(spec, profile, model.formulas[depth]).score));
        return { example, model, scores: recordOf(READING_DEPTHS, scoresAt) };
      });
  });
}

type Measure = (typeof DIMENSIONS)[number]["id"] | "quality" | "grade";
export const MEASURES: Measure[] = ["grade", "quality", ...DIMENSIONS.map(({ id }) => id)];

export function pointsFor(measure: Measure, scores: number[]): number {
  const split = EVALUATOR_DIMENSIONS.length;
  if (measure === "quality") return sumOf(scores.slice(0, split), (score) => score);
  if (measure === "grade") return sumOf(scores.slice(split), (score) => score);
  return scores[DIMENSIONS.findIndex(({ id }) => id === measure)] ?? 0;
}

/** Without a `depth`, each skill is scored at that of its own language, as in a report. */
export function pairsFor(measure: Measure, heldOut: HeldOut[], depth?: ReadingDepth): Pair[] {
  return heldOut.map(({ example, scores }) => [
    pointsFor(measure, scores[depth ?? example.reading.language.depth]),
    pointsFor(measure, example.scores),
  ]);
}
