import { expect, it } from "vitest";
import { requestedWaitMs, retryDelayMs } from "./retry";

const NOW = Date.parse("2026-05-01T12:00:00Z");

it.each([
  [{ "retry-after": "3" }, 3_000],
  [{ "retry-after": "Fri, 01 May 2026 12:00:04 GMT" }, 4_000],
  [{ "retry-after": "Fri, 01 May 2026 11:00:00 GMT" }, 0],
  [{ "retry-after": "soon" }, null],
  [{ "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(NOW / 1000 + 90) }, 90_000],
  [{ "x-ratelimit-remaining": "0" }, 60_000],
  [{ "x-ratelimit-remaining": "12", "x-ratelimit-reset": String(NOW / 1000 + 90) }, null],
])("reads the wait in %j", (headers, wait) => {
  expect(requestedWaitMs(headers, NOW)).toBe(wait);
});

it("waits as long as it is asked to, or does not ask again", () => {
  expect(retryDelayMs(429, { "retry-after": "2" }, 0)).toBe(2_000);
  expect(retryDelayMs(403, { "retry-after": "2" }, 0)).toBe(2_000);
  expect(retryDelayMs(429, { "retry-after": "600" }, 0)).toBeNull();
});

it("backs off after a passing fault, and takes any other status as final", () => {
  expect(retryDelayMs(503, {}, 1)).toBeGreaterThan(retryDelayMs(503, {}, 0));
  expect([200, 401, 403, 404, 501].map((status) => retryDelayMs(status, {}, 0))).toEqual(Array(5).fill(null));
});
