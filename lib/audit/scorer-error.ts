export interface Estimate {
  points: number;
  /** Absent where the scorer states none; then only equal points tie. */
  typicalError?: number;
}

/** Two estimates err independently, so the error of their difference is the root of the sum of squares. */
export function marginBetween(first: Estimate, second: Estimate): number {
  return Math.hypot(first.typicalError ?? 0, second.typicalError ?? 0);
}

export function isTie(first: Estimate, second: Estimate): boolean {
  return Math.abs(first.points - second.points) <= marginBetween(first, second);
}

/** Positions of the estimates that the highest does not beat by more than the error. Null is never among them. */
export function leadersOf(estimates: (Estimate | null)[]): number[] {
  const [top] = estimates.filter((estimate) => estimate !== null).sort((a, b) => b.points - a.points);
  return estimates.flatMap((estimate, position) => (top && estimate && isTie(top, estimate) ? [position] : []));
}

export function estimateOf(rubric: { total: number; typicalError?: number }): Estimate {
  return { points: rubric.total, typicalError: rubric.typicalError };
}
