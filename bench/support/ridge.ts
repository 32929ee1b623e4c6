import { centred, dot, mean } from "./statistics";

const SWEEPS = 300;
/** Keeps a signal that hardly varies in the corpus from getting a huge weight. */
const SMALLEST_SPREAD = 0.03;

/**
 * Ridge regression on standardised columns, with no weight below zero, by coordinate descent.
 * The sign limit is what makes every point explainable: a strength can never cost points.
 */
export function fitNonNegativeRidge(
  columns: number[][],
  target: number[],
  penalty: number,
): { base: number; weights: number[] } {
  const goal = centred(target);
  const inputs = columns.map((column) => {
    const values = centred(column);
    const spread = Math.sqrt(dot(values, values) / values.length) + SMALLEST_SPREAD;
    return { spread, values: values.map((value) => value / spread) };
  });
  const rows = inputs.map(({ values }) => ({
    products: inputs.map((other) => dot(values, other.values)),
    square: dot(values, values),
    withGoal: dot(values, goal),
  }));
  const scaled = columns.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    rows.forEach(({ products, square, withGoal }, index) => {
      scaled[index] = 0;
      scaled[index] = Math.max(0, (withGoal - dot(products, scaled)) / (square + penalty));
    });
  }
  const weights = inputs.map(({ spread }, index) => (scaled[index] ?? 0) / spread);
  return { base: mean(target) - dot(weights, columns.map(mean)), weights };
}
