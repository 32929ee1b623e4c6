/** Long work that pauses after each small piece, so that a server can answer other requests in between. */
export type Steps<Result> = Generator<void, Result, void>;

export function* mapInSteps<Item, Result>(items: Item[], convert: (item: Item) => Result): Steps<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(convert(item));
    yield;
  }
  return results;
}

export function withoutPauses<Result>(steps: Steps<Result>): Result {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}

export async function withPauses<Result>(steps: Steps<Result>, pause: () => Promise<void>): Promise<Result> {
  let step = steps.next();
  for (; !step.done; step = steps.next()) await pause();
  return step.value;
}
