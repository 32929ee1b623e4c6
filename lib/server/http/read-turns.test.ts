import { expect, it, onTestFinished, vi } from "vitest";
import { createReadTurns } from "./read-turns";

it("answers one client's reads in turn, and holds up nothing else", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const inTurn = createReadTurns([]);
  const started = [];
  const send = (client, method, url) =>
    inTurn(
      { method, url, headers: { "x-forwarded-for": client }, socket: {} },
      () => new Promise(() => started.push(url)),
    );
  send("192.0.2.1", "GET", "/r/first");
  send("192.0.2.1", "GET", "/r/second");
  send("192.0.2.1", "GET", "/api/health");
  send("192.0.2.1", "POST", "/api/reports");
  send("192.0.2.2", "GET", "/r/other");
  await vi.advanceTimersByTimeAsync(0);
  expect(started.toSorted()).toEqual(["/api/health", "/api/reports", "/r/first", "/r/other"]);
  // A read that never ends gives up its turn.
  await vi.advanceTimersByTimeAsync(1_000);
  expect(started.at(-1)).toBe("/r/second");
});
