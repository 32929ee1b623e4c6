/** Someone is waiting for the page: a longer pause is reported instead of sat out. */
const LONGEST_WAIT_MS = 5_000;
const FIRST_BACKOFF_MS = 200;
const PASSING_FAULTS = new Set([429, 500, 502, 503, 504]);

/** How long a reply asks us to stay away, by `Retry-After` (seconds or a date) or by GitHub's quota headers. */
export function requestedWaitMs(headers: Record<string, string>, now = Date.now()): number | null {
  const retryAfter = headers["retry-after"]?.trim();
  if (retryAfter) {
    const wait = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - now;
    if (Number.isFinite(wait)) return Math.max(wait, 0);
  }
  if (headers["x-ratelimit-remaining"] !== "0") return null;
  const untilReset = Number(headers["x-ratelimit-reset"]) * 1000 - now;
  return Number.isFinite(untilReset) && untilReset > 0 ? untilReset : 60_000;
}

export function backoffMs(attempt: number): number {
  return FIRST_BACKOFF_MS * 2 ** attempt * (1 + Math.random() / 2);
}

/** The pause before asking again, or null when this reply is final. */
export function retryDelayMs(status: number, headers: Record<string, string>, attempt: number): number | null {
  const requested = requestedWaitMs(headers);
  if (!PASSING_FAULTS.has(status) && !(status === 403 && requested !== null)) return null;
  if (requested === null) return backoffMs(attempt);
  return requested <= LONGEST_WAIT_MS ? requested : null;
}
