import { READING_DEPTHS, type ReadingDepth } from "@/lib/checks/content/language";
import { readSkill, type SkillReading } from "@/lib/checks/content/reading";
import { sumOf } from "@/lib/checks/content/scale";
import { SIGNAL_IDS, SIGNALS } from "@/lib/checks/signals/signals";
import { observe } from "@/lib/scoring/assessment";
import type { Profile } from "@/lib/scoring/estimate";
import { DIMENSIONS } from "@/lib/scoring/rubrics";
import type { Formula, Model, Target } from "@/lib/scoring/weights";
import { parseSkill } from "@/lib/skill/parse-skill";
import type { CorpusSkill } from "../support/corpus";
import { INPUTS, inputsFor } from "./inputs";
import { fitNonNegativeRidge } from "../support/ridge";
import { mean, quantile } from "../support/statistics";

export interface Example extends CorpusSkill {
  reading: SkillReading;
  /** The labels in the order of `DIMENSIONS`. */
  scores: number[];
  grade: number;
}

const RIDGE_PENALTY = 30;
/** A word is an everyday one when this share of the repositories use it. */
const EVERYDAY_SHARE = 0.6;
/**
 * A regression draws estimates towards the mean, and more so the less it can read, which would cost a good skill
 * points for its language. Distances from the mean are multiplied by these.
 */
const STRETCH: Record<ReadingDepth, number> = { words: 1.05, phrases: 1.1, form: 1.25 };
/** Where no phrase can be read, reasoned prose gets the benefit of the doubt: up to this share of each dimension. */
const ALLOWANCE = 0.06;
const STRONG_QUANTILE = 0.9;

export function toExample(skill: CorpusSkill): Example {
  const { evaluator, judge } = skill.labels;
  const reading = readSkill(parseSkill(skill.content));
  return { ...skill, reading, scores: [...evaluator, ...judge], grade: sumOf(judge, (score) => score) };
}

export function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}

export function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key, index: number) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key, index) => [key, valueOf(key, index)])) as Record<Key, Value>;
}

function everydayStemsIn(examples: Example[]): string[] {
  const users = new Map<string, Set<string>>();
  for (const { repo, reading } of examples) {
    for (const { stem } of new Set(reading.statements.flatMap(({ tokens }) => tokens))) {
      users.set(stem, (users.get(stem) ?? new Set<string>()).add(repo));
    }
  }
  const needed = new Set(examples.map(({ repo }) => repo)).size * EVERYDAY_SHARE;
  return [...users].flatMap(([stem, repos]) => (repos.size >= needed ? stem : [])).sort();
}

function labelOf(target: Target, { scores, labels }: Example): number {
  const [expert = 0, activation = 0] = labels.ear;
  if (target === "expert-share") return expert;
  if (target === "useful-share") return expert + activation;
  return scores[DIMENSIONS.findIndex(({ id }) => id === target)] ?? 0;
}

function fitFormula(target: Target, depth: ReadingDepth, profiles: Profile[], labels: number[]): Formula {
  const signals = inputsFor(target, depth).map((id) => ({ id, sign: SIGNALS[id].effect === "helps" ? 1 : -1 }));
  const columns = signals.map(({ id, sign }) => profiles.map(({ values }) => sign * values[id]));
  const fitted = fitNonNegativeRidge(columns, labels, RIDGE_PENALTY);
  const stretch = target === "specification" ? 1 : STRETCH[depth];
  const weights = fitted.weights.map((weight) => weight * stretch);
  const base = mean(labels) + (fitted.base - mean(labels)) * stretch;
  const points = signals.map(({ id, sign }, index) => [id, rounded(sign * (weights[index] ?? 0), 2)] as const);
  const max = DIMENSIONS.find(({ id }) => id === target)?.max;
  if (depth === "form" && max && target !== "progressive-disclosure")
    points.push(["unread-phrases", rounded(max * ALLOWANCE, 2)]);
  return { base: rounded(base, 2), points: Object.fromEntries(points.filter(([, weight]) => weight !== 0)) };
}

/** Learns everything, the word list included, from these examples alone. */
export function fitModel(examples: Example[]): Model {
  const stems = new Set(everydayStemsIn(examples));
  const profiles = examples.map(({ reading }) => observe(reading, stems).profile);
  const strongFrom = quantile(
    examples.map(({ grade }) => grade),
    STRONG_QUANTILE,
  );
  const strong = profiles.filter((_, index) => (examples[index]?.grade ?? 0) >= strongFrom);
  const formulasAt = (depth: ReadingDepth): Model["formulas"][ReadingDepth] =>
    recordOf(Object.keys(INPUTS) as Target[], (target) =>
      fitFormula(
        target,
        depth,
        profiles,
        examples.map((example) => labelOf(target, example)),
      ),
    );
  return {
    formulas: recordOf(READING_DEPTHS, formulasAt),
    strongValues: recordOf(SIGNAL_IDS, (id) => rounded(mean(strong.map(({ values }) => values[id])), 3)),
    everydayStems: [...stems].join(" "),
  };
}
