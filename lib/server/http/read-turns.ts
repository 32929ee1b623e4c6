import type { IncomingMessage } from "node:http";
import { createTurns } from "@/lib/capacity/turns";
import { clientOf } from "./client-address";

/** These cost next to nothing, and a health check must never wait. */
const CHEAP_PATH = /^\/(?:_next\/|fonts\/|illustrations\/|api\/(?:health|jobs\/))/;
/** A read that takes longer is waiting for a worker, another host or its reader, and no longer for the processor. */
const LONGEST_TURN_MS = 1_000;

/**
 * Pages are drawn on the main thread, and many at once would keep it from everybody else. So each client's reads run
 * one after another. Those past the rate limit are refused when their turn comes, which is quick.
 */
export function createReadTurns(
  trustedProxies: string[],
): (request: IncomingMessage, answer: () => Promise<void>) => Promise<void> {
  const turns = createTurns({ atOnce: 1, maxWaiting: Infinity });
  return async (request, answer) => {
    const { method, url = "/", headers } = request;
    if ((method !== "GET" && method !== "HEAD") || CHEAP_PATH.test(url)) return answer();
    const client = clientOf({ get: (name) => headers[name]?.toString() ?? null }, trustedProxies);
    let answered: Promise<void> | undefined;
    await turns(client, async () => {
      if (request.socket.destroyed) return;
      answered = answer();
      await Promise.race([answered, new Promise((resolve) => setTimeout(resolve, LONGEST_TURN_MS).unref())]);
    });
    return answered;
  };
}
