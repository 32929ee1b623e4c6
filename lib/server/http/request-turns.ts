import type { IncomingMessage } from "node:http";
import { createTurns } from "@/lib/capacity/turns";
import { clientOf } from "./client-address";

/** These cost next to nothing, and a health check must never wait. */
const CHEAP_PATH = /^\/(?:_next\/|fonts\/|illustrations\/|api\/(?:health|jobs\/))/;
/**
 * A request that takes longer is waiting for a worker, another host or its sender, and no longer for the processor.
 * A write has little to do before it waits, so its turn only keeps a burst from starting in one moment.
 */
const LONGEST_TURN_MS = { read: 1_000, write: 5 };

/**
 * Pages are drawn on the main thread, and many at once would keep it from everybody else. So each client's requests
 * start one after another. Those past the rate limit are refused when their turn comes, which is quick.
 */
export function createRequestTurns(
  trustedProxies: string[],
): (request: IncomingMessage, answer: () => Promise<void>) => Promise<void> {
  const oneAtATime = { atOnce: 1, maxWaiting: Infinity };
  const turns = { read: createTurns(oneAtATime), write: createTurns(oneAtATime) };
  return async (request, answer) => {
    const { method, url = "/", headers } = request;
    if (CHEAP_PATH.test(url)) return answer();
    const kind = method === "GET" || method === "HEAD" ? "read" : "write";
    const client = clientOf({ get: (name) => headers[name]?.toString() ?? null }, trustedProxies);
    let answered: Promise<void> | undefined;
    await turns[kind](client, async () => {
      if (request.socket.destroyed) return;
      answered = answer();
      await Promise.race([answered, new Promise((resolve) => setTimeout(resolve, LONGEST_TURN_MS[kind]).unref())]);
    });
    return answered;
  };
}
