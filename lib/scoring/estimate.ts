import { sumOf } from "@/lib/checks/content/scale";
import { SIGNAL_IDS, type Measurements, type SignalId } from "@/lib/checks/signals/signals";
import { BAND_RULES, PADDING_COST, type BandRule } from "./band-rules";
import type { Facts } from "./facts";
import { DIMENSIONS, JUDGE_DIMENSIONS, type DimensionId } from "./rubrics";
import type { Formula, Formulas } from "./weights";

/** Everything about a skill that its points depend on. */
export interface Profile {
  values: Record<SignalId, number>;
  facts: Facts;
}

export interface Estimate {
  paddingCost: number;
  /** The rubric's floor or cap that had the last word, and how far it moved the score. */
  held: { rule: BandRule; points: number } | null;
  /** In range, not rounded. */
  score: number;
}

const RULES_BY_DIMENSION = new Map(
  DIMENSIONS.map(({ id }) => [id, BAND_RULES.filter(({ atLeast, atMost }) => id in { ...atLeast, ...atMost })]),
);

export function valuesOf(measurements: Measurements): Profile["values"] {
  return Object.fromEntries(SIGNAL_IDS.map((id) => [id, measurements[id].value])) as Profile["values"];
}

export function applyFormula({ base, points }: Formula, values: Profile["values"]): number {
  return base + sumOf(Object.keys(points) as SignalId[], (signal) => (points[signal] ?? 0) * values[signal]);
}

export function estimate(
  { id, max }: { id: DimensionId; max: number },
  { values, facts }: Profile,
  formulas: Formulas,
): Estimate {
  const paddingCost = PADDING_COST.dimensions.includes(id)
    ? Math.min(PADDING_COST.mostPoints, facts.padding / PADDING_COST.statementsPerPoint)
    : 0;
  const fitted = applyFormula(formulas[id], values) - paddingCost;

  let score = fitted;
  let held: Estimate["held"] = null;
  for (const rule of RULES_BY_DIMENSION.get(id) ?? []) {
    const limited = Math.min(rule.atMost?.[id] ?? Infinity, Math.max(rule.atLeast?.[id] ?? -Infinity, score));
    if (limited === score || !rule.applies(facts)) continue;
    score = limited;
    held = { rule, points: score - fitted };
  }
  return { paddingCost, held, score: Math.min(max, Math.max(0, score)) };
}

/** The total out of 120 before rounding, so that small gains show. */
export function exactGrade(profile: Profile, formulas: Formulas): number {
  return sumOf(JUDGE_DIMENSIONS, (dimension) => estimate(dimension, profile, formulas).score);
}
