import { dot } from "./statistics";

export interface WeightedSample<Name extends string> {
  features: Record<Name, number>;
  isPositive: boolean;
  /** The weights of all samples add up to 1. */
  weight: number;
}

const RIDGE = 0.0005;
const STEPS = 4_000;
const STEP_SIZE = 2;

/** Logistic regression by gradient descent. */
export function fitLogistic<Name extends string>(samples: WeightedSample<Name>[]): Record<Name | "bias", number> {
  const names = Object.keys(samples[0]?.features ?? {}) as Name[];
  const rows = samples.map(({ features }) => [1, ...names.map((name) => features[name])]);
  let weights = [0, ...names.map(() => 0)];
  for (let step = 0; step < STEPS; step += 1) {
    const next = weights.map((weight, column) => (column === 0 ? weight : weight * (1 - STEP_SIZE * RIDGE)));
    samples.forEach(({ isPositive, weight }, index) => {
      const row = rows[index] ?? [];
      const correction = STEP_SIZE * weight * (Number(isPositive) - 1 / (1 + Math.exp(-dot(row, weights))));
      row.forEach((value, column) => (next[column] = (next[column] ?? 0) + correction * value));
    });
    weights = next;
  }
  return Object.fromEntries(["bias", ...names].map((name, column) => [name, weights[column]])) as Record<
    Name | "bias",
    number
  >;
}
