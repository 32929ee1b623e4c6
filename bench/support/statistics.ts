export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((left, right) => left - right)[Math.floor(share * (values.length - 1))] ?? 0;
}

/** Ties share the mean of their ranks. */
function ranksOf(values: number[]): number[] {
  const sorted = values.toSorted((left, right) => left - right);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

export function centred(values: number[]): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
}

export function dot(left: number[], right: number[]): number {
  return left.reduce((sum, value, index) => sum + value * (right[index] ?? 0), 0);
}

/** An estimate and its label. */
export type Pair = [estimate: number, label: number];

export function spearman(pairs: Pair[]): number {
  const estimates = centred(ranksOf(pairs.map(([estimate]) => estimate)));
  const labels = centred(ranksOf(pairs.map(([, label]) => label)));
  return dot(estimates, labels) / (Math.sqrt(dot(estimates, estimates) * dot(labels, labels)) || 1);
}

export function meanError(pairs: Pair[]): number {
  return mean(pairs.map(([estimate, label]) => Math.abs(estimate - label)));
}

/** One correlation over groups that were measured in different units: each value is ranked within its own group. */
export function spearmanWithin(groups: Pair[][]): number {
  const sharesOf = (side: 0 | 1): number[] =>
    groups.flatMap((pairs) => centred(ranksOf(pairs.map((pair) => pair[side]))).map((rank) => rank / pairs.length));
  const [estimates, labels] = [sharesOf(0), sharesOf(1)];
  return dot(estimates, labels) / (Math.sqrt(dot(estimates, estimates) * dot(labels, labels)) || 1);
}
