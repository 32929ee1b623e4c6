import { expect, test } from "vitest";
import { READING_DEPTHS } from "@/lib/checks/content/language";
import { SIGNALS, type SignalId } from "@/lib/checks/signals/signals";
import { WEIGHTS, type Target } from "@/lib/scoring/weights";
import { inputsFor } from "@/bench/scores/inputs";
import { fitNonNegativeRidge } from "@/bench/support/ridge";
import { spearman } from "@/bench/support/statistics";

test("ridge recovers a line, and gives no weight to a column that points the wrong way", () => {
  const rising = [0, 1, 2, 3, 4, 5];
  const wrongWay = [1, 0, 1, 0, 0, 0];
  const { base, weights } = fitNonNegativeRidge([rising, wrongWay], [3, 5, 7, 9, 11, 13], 0);
  expect([base, ...weights]).toEqual([expect.closeTo(3), expect.closeTo(2), expect.closeTo(0)]);
  expect(fitNonNegativeRidge([wrongWay], rising, 0).weights).toEqual([0]);
});

test("Spearman goes by rank and shares tied ranks", () => {
  const against = (labels: number[]) => spearman(labels.map((label, index) => [index, label]));
  expect(against([1, 10, 1000])).toBeCloseTo(1);
  expect(against([3, 2, 1])).toBeCloseTo(-1);
  expect(against([1, 1, 2])).toBeCloseTo(Math.sqrt(3) / 2);
});

test.each(READING_DEPTHS)(
  "the weights for reading %s use only their inputs, with the sign that each declares",
  (depth) => {
    for (const [target, { points }] of Object.entries(WEIGHTS.formulas[depth])) {
      const allowance = depth === "form" ? ["unread-phrases"] : [];
      for (const [signal, weight] of Object.entries(points)) {
        expect([...inputsFor(target as Target, depth), ...allowance]).toContain(signal);
        expect(weight > 0).toBe(SIGNALS[signal as SignalId].effect === "helps");
      }
    }
  },
);
