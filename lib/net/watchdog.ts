import { KILOBYTE } from "@/lib/model/sizes";

/** A reply that brings less than this in a whole window of waiting is trickling, however long its deadline. */
const MIN_BYTES_PER_WINDOW = 256 * KILOBYTE;

export interface Watchdog {
  signal: AbortSignal;
  remainingMs(): number;
  /** Call before waiting on the network. Time spent on what has arrived is not the sender's fault, and does not count. */
  waiting(): void;
  received(bytes: number): void;
  /** Ends the wait and starts a fresh window. */
  reset(): void;
  /** Clears the timers and drops the connection, if it is still open. */
  stop(): void;
}

/** Aborts a request at its deadline, when it stalls or trickles, or when the caller gives up. */
export function startWatchdog(timeoutMs: number, windowMs: number, caller?: AbortSignal): Watchdog {
  const controller = new AbortController();
  const endsAt = Date.now() + timeoutMs;
  const deadline = setTimeout(stop, timeoutMs);
  let stall: NodeJS.Timeout | undefined;
  let waitStart = 0;
  let waitedMs = 0;
  let bytesInWindow = 0;

  function stop(): void {
    clearTimeout(deadline);
    clearTimeout(stall);
    caller?.removeEventListener("abort", stop);
    controller.abort();
  }

  function reset(): void {
    clearTimeout(stall);
    waitedMs = 0;
    bytesInWindow = 0;
  }

  caller?.addEventListener("abort", stop);
  return {
    signal: controller.signal,
    remainingMs: () => endsAt - Date.now(),
    waiting() {
      waitStart = performance.now();
      if (waitedMs >= windowMs) stop();
      else if (!controller.signal.aborted) stall = setTimeout(stop, windowMs - waitedMs);
    },
    received(bytes) {
      clearTimeout(stall);
      waitedMs += performance.now() - waitStart;
      bytesInWindow += bytes;
      if (bytesInWindow >= MIN_BYTES_PER_WINDOW) reset();
    },
    reset,
    stop,
  };
}
