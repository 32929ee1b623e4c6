import pLimit, { type LimitFunction } from "p-limit";
import { busy } from "./busy";

/** Runs `work` when it is this client's turn. Throws 503 if too much of the client's work is waiting already. */
export type Turns = <Result>(client: string | undefined, work: () => Promise<Result>) => Promise<Result>;

/** A queue for each client, so that one who sends much work waits behind their own and nobody else does. */
export function createTurns({ atOnce, maxWaiting }: { atOnce: number; maxWaiting: number }): Turns {
  const queues = new Map<string | undefined, { limit: LimitFunction; size: number }>();
  return async (client, work) => {
    const queue = queues.get(client) ?? { limit: pLimit(atOnce), size: 0 };
    if (queue.size >= atOnce + maxWaiting) throw busy("The server is busy with your other requests.");
    queues.set(client, queue);
    queue.size++;
    try {
      return await queue.limit(work);
    } finally {
      if (--queue.size === 0) queues.delete(client);
    }
  };
}
