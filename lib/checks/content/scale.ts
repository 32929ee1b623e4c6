/** 0 at or below `from`, 1 at or above `to`, a straight line between. */
export function ramp(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

/** Rises from 0 towards 1 and is a half at `half`, so that each further instance earns less than the one before. */
export function saturate(amount: number, half: number): number {
  return amount / (amount + half);
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  let sum = 0;
  for (let index = 0; index < items.length; index++) sum += amount(items[index] as Item);
  return sum;
}
