import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { startWatchdog } from "./watchdog";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function survives({ waitMs, bytes, workMs = 0 }) {
  const watchdog = startWatchdog(3_600_000, 10_000);
  for (let chunk = 0; chunk < 30; chunk++) {
    watchdog.waiting();
    vi.advanceTimersByTime(waitMs);
    watchdog.received(bytes);
    vi.advanceTimersByTime(workMs);
  }
  return !watchdog.signal.aborted;
}

it("ends a trickle, but not a slow and steady download", () => {
  expect(survives({ waitMs: 1_000, bytes: 10_000 })).toBe(false);
  expect(survives({ waitMs: 1_000, bytes: 50_000 })).toBe(true);
});

it("does not hold a slow reader against the sender", () => {
  expect(survives({ waitMs: 1, bytes: 100, workMs: 20_000 })).toBe(true);
});
