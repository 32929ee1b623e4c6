import { createHash } from "node:crypto";
import type { Journal } from "../journal";
import { withoutRandomTags } from "../untrusted";

/** Gives the result that an earlier attempt got for the same subject, or does the work and records its result. */
export type Recall = <Result>(
  subject: unknown,
  work: () => Promise<Result>,
  isWorthKeeping?: (result: Result) => boolean,
) => Promise<Result>;

export function createRecall(journal: Journal, model: string): Recall {
  const timesAsked = new Map<string, number>();
  return async <Result>(
    subject: unknown,
    work: () => Promise<Result>,
    isWorthKeeping: (result: Result) => boolean = () => true,
  ): Promise<Result> => {
    const digest = createHash("sha256")
      .update(withoutRandomTags(JSON.stringify([model, subject])))
      .digest("hex");
    // A question that is asked twice on purpose has two answers.
    const times = (timesAsked.get(digest) ?? 0) + 1;
    timesAsked.set(digest, times);
    const name = `${digest}-${times}`;
    if (journal.earlier.has(name)) return journal.earlier.get(name) as Result;
    const result = await work();
    if (isWorthKeeping(result)) await journal.write(name, result);
    return result;
  };
}
