import type { Progress, RunControl } from "@/lib/model/progress";

interface Flight {
  result: Promise<unknown>;
  controller: AbortController;
  waiters: Set<RunControl>;
}

/** Runs `work` once for all who ask for `key` while it lasts. A key always stands for one type of result. */
export type ShareWork = <Result>(
  key: string,
  control: RunControl,
  work: (control: RunControl) => Promise<Result>,
) => Promise<Result>;

/** One caller giving up does not stop the work for the others; the last one leaving does. */
export function createSharedWork(): ShareWork {
  const flights = new Map<string, Flight>();

  function start(key: string, first: RunControl, work: (control: RunControl) => Promise<unknown>): Flight {
    const controller = new AbortController();
    const waiters = new Set([first]);
    const onProgress = (progress: Progress): void => waiters.forEach((waiter) => waiter.onProgress?.(progress));
    const flight = { controller, waiters, result: work({ signal: controller.signal, onProgress }) };
    flights.set(key, flight);
    return flight;
  }

  return async <Result>(key: string, control: RunControl, work: (control: RunControl) => Promise<Result>) => {
    const { signal } = control;
    signal?.throwIfAborted();
    const waiter = { ...control };
    const flight = flights.get(key) ?? start(key, waiter, work);
    flight.waiters.add(waiter);
    let giveUp = (): void => {};
    try {
      return await new Promise<Result>((resolve, reject) => {
        giveUp = () => reject(signal?.reason);
        signal?.addEventListener("abort", giveUp);
        (flight.result as Promise<Result>).then(resolve, reject);
      });
    } finally {
      signal?.removeEventListener("abort", giveUp);
      flight.waiters.delete(waiter);
      if (flight.waiters.size === 0) {
        flights.delete(key);
        flight.controller.abort();
      }
    }
  };
}
