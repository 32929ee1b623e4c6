import type { Evaluation } from "./evaluation";

/** The two totals that a baseline compares. `quality` is null when a gate failed. */
export interface RubricTotals {
  quality: number | null;
  grade: number;
}

export function totalsOf({ quality, grade }: Evaluation): RubricTotals {
  return { quality: quality?.total ?? null, grade: grade.total };
}
