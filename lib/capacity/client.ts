import { AsyncLocalStorage } from "node:async_hooks";
import { processWide } from "./process-wide";

const clients = processWide("client", () => new AsyncLocalStorage<string | undefined>());

/** Whatever `work` uses of the server's memory, workers and disk counts against this client. */
export function onBehalfOf<Result>(client: string | undefined, work: () => Result): Result {
  return clients.run(client, work);
}

/** Undefined on the command line and in the library, which share nothing with strangers. */
export function currentClient(): string | undefined {
  return clients.getStore();
}
