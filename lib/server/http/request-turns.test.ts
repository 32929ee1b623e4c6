import { expect, it, onTestFinished, vi } from "vitest";
import { createRequestTurns } from "./request-turns";

it("starts one client's requests in turn, and holds up nobody else", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const inTurn = createRequestTurns([]);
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
  send("192.0.2.1", "POST", "/api/collections");
  send("192.0.2.2", "GET", "/r/other");
  await vi.advanceTimersByTimeAsync(0);
  expect(started.toSorted()).toEqual(["/api/health", "/api/reports", "/r/first", "/r/other"]);
  // A request that never ends gives up its turn.
  await vi.advanceTimersByTimeAsync(1_000);
  expect(started.slice(-2)).toEqual(["/api/collections", "/r/second"]);
});
