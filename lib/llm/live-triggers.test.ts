import { expect, it } from "vitest";
import { scoreLive } from "./live-triggers";

const routed = (expected: string, triggered: number, answered = 3) => ({
  expected,
  runs: { triggered, answered, errors: 3 - answered },
});

it.each([
  ["always right", [routed("trigger", 3), routed("no-trigger", 0), routed("maybe", 1)], 10],
  ["missed half the time", [routed("trigger", 3), routed("trigger", 0), routed("no-trigger", 0)], 5],
  [
    "once a false positive",
    [routed("trigger", 3), routed("no-trigger", 1), ...Array(9).fill(routed("no-trigger", 0))],
    8,
  ],
  ["loaded for everything", [routed("trigger", 3), routed("no-trigger", 3)], 0],
  ["right whenever the model answered", [routed("trigger", 1, 1), routed("no-trigger", 0, 2)], 10],
])("scores a skill that is %s", (_, cases, score) => {
  expect(scoreLive(cases).score).toBe(score);
});

it("gives no score when one side of the test went unanswered", () => {
  expect(scoreLive([routed("trigger", 3), routed("no-trigger", 0, 0)])).toBeNull();
});
