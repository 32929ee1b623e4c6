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

const LIMITS = new Map(
  DIMENSIONS.map(({ id }) => [
    id,
    BAND_RULES.filter(({ atLeast, atMost }) => id in { ...atLeast, ...atMost }).map((rule) => ({
      rule,
      floor: rule.atLeast?.[id] ?? -Infinity,
      cap: rule.atMost?.[id] ?? Infinity,
    })),
  ]),
);

interface SignalWeight {
  signal: SignalId;
  points: number;
}

const listed = new WeakMap<Formula, SignalWeight[]>();

/** A formula's points as a list, made once: ranking the fixes applies each formula a dozen times a skill. */
export function weightsIn(formula: Formula): SignalWeight[] {
  let terms = listed.get(formula);
  if (!terms) {
    terms = Object.entries(formula.points).map(([signal, points]) => ({ signal: signal as SignalId, points }));
    listed.set(formula, terms);
  }
  return terms;
}

export function valuesOf(measurements: Measurements): Profile["values"] {
  return Object.fromEntries(SIGNAL_IDS.map((id) => [id, measurements[id].value])) as Profile["values"];
}

export function applyFormula(formula: Formula, values: Profile["values"]): number {
  return formula.base + sumOf(weightsIn(formula), ({ signal, points }) => points * values[signal]);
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
  const limits = LIMITS.get(id) ?? [];
  for (let at = 0; at < limits.length; at++) {
    const { rule, floor, cap } = limits[at] as (typeof limits)[number];
    const limited = Math.min(cap, Math.max(floor, score));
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

/** The total out of 120 as a report shows it: a sum of whole scores. */
export function shownGrade(profile: Profile, formulas: Formulas): number {
  return sumOf(JUDGE_DIMENSIONS, (dimension) => Math.round(estimate(dimension, profile, formulas).score));
}
