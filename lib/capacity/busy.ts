import { setTimeout as sleep } from "node:timers/promises";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";

/** Programs know a refused download as `busy`, and every other refusal as `overloaded`. */
export type BusyCode = "overloaded" | "busy";

export function busy(message: string, code: BusyCode = "overloaded"): SkillbentoError {
  return new SkillbentoError(code, 503, `${message} Try again in a few seconds.`, { retryAfterSeconds: 5 });
}

export function isBusy(error: unknown): boolean {
  return isSkillbentoError(error) && (error.code === "overloaded" || error.code === "busy");
}

/** For one part of a larger piece of work, which should wait for room and not fail the whole. */
export async function whenNotBusy<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!isBusy(error)) throw error;
    }
    await sleep(1_000, undefined, { signal });
  }
}
