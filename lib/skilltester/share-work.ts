/** Rejects as soon as the signal aborts, whether or not the work heeds it. */
export function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(signal.reason);
    if (signal.aborted) giveUp();
    signal.addEventListener("abort", giveUp, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", giveUp));
  });
}

/** Runs the work with a signal that aborts after the given time, or when the caller's does. */
export async function withDeadline<Result>(
  milliseconds: number,
  callerSignal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, milliseconds);
  if (callerSignal?.aborted) abort();
  callerSignal?.addEventListener("abort", abort);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    callerSignal?.removeEventListener("abort", abort);
  }
}

type KeyedWork<Result> = (key: string, signal: AbortSignal) => Promise<Result>;

/**
 * Simultaneous calls with one key share one run. The run is cancelled when its last caller gives up,
 * so a later caller never waits on a request that has already hung.
 */
export function shareWork<Result>(work: KeyedWork<Result>): KeyedWork<Result> {
  const running = new Map<string, { result: Promise<Result>; controller: AbortController; callers: number }>();
  return async (key, signal) => {
    signal.throwIfAborted();
    let run = running.get(key);
    if (run === undefined) {
      const controller = new AbortController();
      run = { result: work(key, controller.signal), controller, callers: 0 };
      running.set(key, run);
    }
    run.callers += 1;
    try {
      return await untilAborted(run.result, signal);
    } finally {
      run.callers -= 1;
      if (run.callers === 0) {
        running.delete(key);
        if (signal.aborted) run.controller.abort();
      }
    }
  };
}
