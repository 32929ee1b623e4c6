import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, test } from "vitest";
import { EXPERT_SKILL, EXPERT_SKILL_TRANSLATIONS, TUTORIAL_SKILL } from "@/test/support/scored-skills";
import { estimateTokens, sampleTokens } from "./tokens";

test.each(Object.entries({ English: EXPERT_SKILL, tutorial: TUTORIAL_SKILL, ...EXPERT_SKILL_TRANSLATIONS }))(
  "the estimate for the %s sample is within 30 percent of a real tokenizer's count",
  (_, text) => expect(Math.abs(estimateTokens(text) / countTokens(text) - 1)).toBeLessThan(0.3),
);

test("nothing costs nothing, and one endless word is not one token", () => {
  expect(estimateTokens("")).toBe(0);
  expect(estimateTokens("a".repeat(8_000))).toBeGreaterThan(1_000);
});

test("sampling a long text comes close to reading all of it", () => {
  const text = EXPERT_SKILL.repeat(40);
  expect(sampleTokens(text) / estimateTokens(text)).toBeCloseTo(1, 0.5);
});
