import type { Evaluation } from "@/lib/model/evaluation";
import { totalsOf, type RubricTotals } from "@/lib/model/rubric-totals";
import { formatNumber } from "@/lib/model/words";
import { GRADE_SCALE } from "../flags";
import type { KnownSubject } from "./baseline";
import type { Gate } from "./gate";

function underFloors({ score, grade }: Evaluation, { minScore, minGrade }: Gate): string[] {
  const shortfalls: string[] = [];
  if (minScore !== undefined && score.total !== null && score.total < minScore) {
    shortfalls.push(`The score, ${formatNumber(score.total)}, is under --min-score ${minScore}.`);
  }
  if (minGrade !== undefined && GRADE_SCALE.indexOf(grade.letter) > GRADE_SCALE.indexOf(minGrade)) {
    shortfalls.push(`The grade, ${grade.letter}, is under --min-grade ${minGrade}.`);
  }
  return shortfalls;
}

/** The two rubrics are compared, not the mode's total, so that a baseline holds for any mode. */
function drops(now: RubricTotals, before: RubricTotals, maxDrop: number): string[] {
  return (["quality", "grade"] as const).flatMap((rubric) => {
    const [from, to] = [before[rubric], now[rubric]];
    if (from === null || to === null || from - to <= maxDrop) return [];
    return [`The ${rubric} fell from ${formatNumber(from)} to ${formatNumber(to)} points.`];
  });
}

/** The scores that fail a skill, in sentences. */
export function shortfallsOf(evaluation: Evaluation, before: KnownSubject["scored"], gate: Gate): string[] {
  if (before === undefined) return underFloors(evaluation, gate);
  // Another version of the scorer gives other numbers for the same text.
  if (before.engineVersion !== evaluation.engineVersion) return [];
  const totals = totalsOf(evaluation);
  const hasSlipped = drops(totals, before.totals, 0).length > 0;
  return [...drops(totals, before.totals, gate.maxDrop ?? 0), ...(hasSlipped ? underFloors(evaluation, gate) : [])];
}
