import { ANSWER_LEVELS } from "@/lib/model/answer-levels";
import type { AnsweredRow, CollectionRow, CollectionSummary, EvaluatedRow, Improvement } from "@/lib/model/collection";
import { LETTERS, VERDICTS } from "@/lib/model/labels";
import { hasAnswer, isEvaluated } from "./collection-row";
import { findDuplicates, groupBy, installedName, principalSkills } from "./find-duplicates";

const IMPROVEMENTS_LISTED = 10;
/** Failures have a list of their own, so they must not crowd the other skills out of this one. */
const FAILURES_REPEATED = 3;
const HEAVIEST_LISTED = 3;

export function summariseCollection(rows: CollectionRow[]): CollectionSummary {
  const evaluated = rows.filter(isEvaluated);
  const insecure = evaluated.filter(({ digest }) => digest.security === "failed");
  const invalid = evaluated.filter(({ digest }) => digest.security !== "failed" && !digest.gatesPassed);
  const failures = [...insecure.sort((a, b) => b.digest.findings.high - a.digest.findings.high), ...invalid];
  const objections = objectionsAmong(rows);
  return {
    total: rows.length,
    evaluated: evaluated.length,
    answers: tally([...ANSWER_LEVELS, "unknown"], evaluated, ({ digest }) => digest.answer?.level ?? "unknown"),
    objections,
    needingAttention: [...objections, ...failures.filter((row) => !hasAnswer(row))],
    verdicts: tally(VERDICTS, evaluated, ({ digest }) => digest.verdict),
    letters: tally(LETTERS, evaluated, ({ digest }) => digest.letter),
    medianGrade: median(evaluated.map(({ digest }) => digest.grade)),
    failures,
    incompleteScans: evaluated.filter(({ digest }) => digest.security === "incomplete" && digest.gatesPassed),
    unreadable: rows.filter((row) => !isEvaluated(row)),
    standingCost: standingCost(evaluated),
    improveFirst: improveFirst(evaluated, failures),
    duplicates: findDuplicates(rows),
    benchmarks: tally(["verified", "olderVersion", "notTested", "unknown"], evaluated, benchmarkGroup),
  };
}

function objectionsAmong(rows: CollectionRow[]): AnsweredRow[] {
  const answered = rows.filter(hasAnswer);
  const levels = ANSWER_LEVELS.filter((level) => level !== "clear");
  return levels.flatMap((level) => answered.filter(({ digest }) => digest.answer.level === level));
}

function tally<Key extends string>(
  keys: readonly Key[],
  rows: EvaluatedRow[],
  keyOf: (row: EvaluatedRow) => Key,
): Record<Key, number> {
  const counts = Object.fromEntries(keys.map((key) => [key, 0])) as Record<Key, number>;
  for (const row of rows) counts[keyOf(row)] += 1;
  return counts;
}

function median(values: number[]): number | null {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? null;
}

function benchmarkGroup({ digest: { benchmark } }: EvaluatedRow): keyof CollectionSummary["benchmarks"] {
  if (benchmark.status === "verified") return "verified";
  if (benchmark.status === "older-version") return "olderVersion";
  return benchmark.reason === "no-match" || benchmark.reason === "different-description" ? "notTested" : "unknown";
}

/** A skill that only the user can invoke keeps its description out of the conversation. */
function standingCost(rows: EvaluatedRow[]): CollectionSummary["standingCost"] {
  const listed = principalSkills(rows).filter(({ digest }) => digest.autoInvoked);
  return {
    tokens: listed.reduce((sum, { digest }) => sum + digest.tokens.always, 0),
    skills: listed.length,
    heaviest: listed.sort((a, b) => b.digest.tokens.always - a.digest.tokens.always).slice(0, HEAVIEST_LISTED),
  };
}

/** Failures come first, as no polish makes them installable; then the lowest grades. */
function improveFirst(rows: EvaluatedRow[], failures: EvaluatedRow[]): Improvement[] {
  const failing = new Set(failures);
  const worst = [...groupBy(failures, (row) => installedName(row.name)).values()].map(([first]) => first);
  const improvable = principalSkills(rows)
    .filter((row) => !failing.has(row))
    .sort((a, b) => a.digest.grade - b.digest.grade || b.digest.gain - a.digest.gain);
  return [...worst.slice(0, FAILURES_REPEATED), ...improvable]
    .flatMap((skill) => {
      const action = failing.has(skill) ? skill.digest.problem : skill.digest.firstFix;
      return action === null ? [] : [{ skill, action }];
    })
    .slice(0, IMPROVEMENTS_LISTED);
}
