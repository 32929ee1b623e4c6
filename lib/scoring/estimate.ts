import { sumOf } from "@/lib/checks/content/scale";
import { SIGNAL_IDS, type Measurements, type SignalId } from "@/lib/checks/signals/signals";
import { BAND_RULES, PADDING_COST, type BandRule } from "./band-rules";
import type { Facts } from "./facts";
import { JUDGE_DIMENSIONS, type DimensionId } from "./rubrics";
import type { Formula, Formulas } from "./weights";

/** Everything about a skill that its points depend on. */
export interface Profile {
  values: Record<SignalId, number>;
  facts: Facts;
}

export interface Estimate {
  base: number;
  earned: { signal: SignalId; points: number }[];
  paddingCost: number;
  /** The rubric's floor or cap that had the last word, and how far it moved the score. */
  held: { rule: BandRule; points: number } | null;
  /** In range, not rounded. */
  score: number;
}

export function valuesOf(measurements: Measurements): Profile["values"] {
  return Object.fromEntries(SIGNAL_IDS.map((id) => [id, measurements[id].value])) as Profile["values"];
}

function earnedBy({ points }: Formula, values: Profile["values"]): Estimate["earned"] {
  return (Object.keys(points) as SignalId[]).map((signal) => ({
    signal,
    points: (points[signal] ?? 0) * values[signal],
  }));
}

export function applyFormula(formula: Formula, values: Profile["values"]): number {
  return formula.base + sumOf(earnedBy(formula, values), ({ points }) => points);
}

export function estimate(
  { id, max }: { id: DimensionId; max: number },
  { values, facts }: Profile,
  formulas: Formulas,
): Estimate {
  const { base } = formulas[id];
  const earned = earnedBy(formulas[id], values);
  const paddingCost = PADDING_COST.dimensions.includes(id)
    ? Math.min(PADDING_COST.mostPoints, facts.padding / PADDING_COST.statementsPerPoint)
    : 0;
  const fitted = base + sumOf(earned, (each) => each.points) - paddingCost;

  let score = fitted;
  let held: Estimate["held"] = null;
  for (const rule of BAND_RULES) {
    const limited = Math.min(rule.atMost?.[id] ?? Infinity, Math.max(rule.atLeast?.[id] ?? -Infinity, score));
    if (limited === score || !rule.applies(facts)) continue;
    score = limited;
    held = { rule, points: score - fitted };
  }
  return { base, earned, paddingCost, held, score: Math.min(max, Math.max(0, score)) };
}

/** The total out of 120 before rounding, so that small gains show. */
export function exactGrade(profile: Profile, formulas: Formulas): number {
  return sumOf(JUDGE_DIMENSIONS, (dimension) => estimate(dimension, profile, formulas).score);
}
