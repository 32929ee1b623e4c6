import { AsyncLocalStorage } from "node:async_hooks";
import type { ServerResponse } from "node:http";
import type { SkillbentoError } from "@/lib/model/errors";

const RETRY_SECONDS = 5;

// Next bundles pages apart from the server that starts it, so a module variable would not be shared.
const KEY = Symbol.for("skillbento.response");
const holder = globalThis as { [KEY]?: AsyncLocalStorage<ServerResponse> };
const responses = (holder[KEY] ??= new AsyncLocalStorage());

/** Within `render`, `failPage` speaks of this response. */
export function renderingTo(response: ServerResponse, render: () => Promise<void>): Promise<void> {
  return responses.run(response, render);
}

/**
 * Gives the page that is being drawn a failure's status. Next lets a page choose only 404, and then leaves the drawing
 * of it to the browser's JavaScript.
 */
export function failPage({ status, details }: Pick<SkillbentoError, "status"> & Partial<SkillbentoError>): void {
  const response = responses.getStore();
  if (!response || response.headersSent) return;
  const wait = Number(details?.retryAfterSeconds ?? RETRY_SECONDS);
  if (status === 429 || status >= 500) response.setHeader("retry-after", wait);
  Object.defineProperty(response, "statusCode", { get: () => status, set: () => undefined, configurable: true });
}
