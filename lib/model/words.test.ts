import { expect, it } from "vitest";
import { formatDate, formatNumber } from "./words";

it.each([
  [0, "0"],
  [-0.04, "0"],
  [999.96, "1,000"],
  [12.25, "12.3"],
  [-12.25, "-12.3"],
  [1_234_567.8, "1,234,567.8"],
])("writes %d as %s", (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

it("writes a date's day in UTC, and leaves other text alone", () => {
  expect(formatDate("2026-09-01T01:00:00+09:00")).toBe("31 Aug 2026");
  expect(formatDate("soon")).toBe("soon");
});
