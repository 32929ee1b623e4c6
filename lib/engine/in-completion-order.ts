/** Works on at most `width` items at once, and starts no more until the consumer has taken a result. */
export async function* inCompletionOrder<Item, Result>(
  items: Item[],
  width: number,
  work: (item: Item, index: number) => Promise<Result>,
): AsyncGenerator<Result> {
  const running = new Map<number, Promise<[number, Result]>>();
  const waiting = items.entries();
  const startNext = (): void => {
    const next = waiting.next();
    if (next.done) return;
    const [index, item] = next.value;
    const task = work(item, index).then((result): [number, Result] => [index, result]);
    // A consumer that stops early leaves tasks behind, whose failures then concern nobody.
    task.catch(() => undefined);
    running.set(index, task);
  };
  for (let started = 0; started < width; started++) startNext();
  while (running.size > 0) {
    const [index, result] = await Promise.race(running.values());
    running.delete(index);
    startNext();
    yield result;
  }
}
