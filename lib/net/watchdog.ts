/** A reply that brings less than this in a whole window is trickling, however long its deadline. */
const MIN_BYTES_PER_WINDOW = 16 * 1024;

export interface Watchdog {
  signal: AbortSignal;
  remainingMs(): number;
  /** Starts a fresh window, which `received` must then keep filling. */
  expectData(afterMs?: number): void;
  received(bytes: number): void;
  /** Clears the timers and drops the connection, if it is still open. */
  stop(): void;
}

/** Aborts a request at its deadline, when it stalls or trickles, or when the caller gives up. */
export function startWatchdog(timeoutMs: number, windowMs: number, caller?: AbortSignal): Watchdog {
  const controller = new AbortController();
  const endsAt = Date.now() + timeoutMs;
  const deadline = setTimeout(stop, timeoutMs);
  let window: NodeJS.Timeout | undefined;
  let bytesInWindow = 0;

  function stop(): void {
    clearTimeout(deadline);
    clearTimeout(window);
    caller?.removeEventListener("abort", stop);
    controller.abort();
  }

  function expectData(afterMs = 0): void {
    clearTimeout(window);
    bytesInWindow = 0;
    if (!controller.signal.aborted) window = setTimeout(stop, afterMs + windowMs);
  }

  caller?.addEventListener("abort", stop);
  return {
    signal: controller.signal,
    remainingMs: () => endsAt - Date.now(),
    expectData,
    received(bytes) {
      bytesInWindow += bytes;
      if (bytesInWindow >= MIN_BYTES_PER_WINDOW) expectData();
    },
    stop,
  };
}
