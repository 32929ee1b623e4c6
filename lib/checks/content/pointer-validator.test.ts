import { expect, test } from "vitest";
import { validatePointer } from "./pointer-validator";

const lines = (count: number, line: string) => `${line}\n`.repeat(count);
const CITATION = "See knowledge-base/media/rolls.md for the figures.\n";
const verdictOf = (text: string, folder = "knowledge-base") => validatePointer(text, folder).verdict;

test.each([
  ["lists with a citation", lines(9, "- item") + CITATION, "pointer"],
  ["a table with a citation in it", "# Index\n\n| a | b |\n|---|---|\n| x | `knowledge-base/x.md` |\n", "pointer"],
  ["lists without a citation", lines(9, "1. item"), "borderline"],
  ["prose with a citation", lines(9, "Some prose.") + CITATION, "borderline"],
  ["prose alone", lines(9, "Some prose."), "prose"],
  ["exactly 40 percent prose", lines(4, "Some prose.") + lines(5, "- item") + CITATION, "borderline"],
  ["one citation in 30 lines", lines(29, "- item") + CITATION, "pointer"],
  ["one citation in 31 lines", lines(30, "- item") + CITATION, "borderline"],
  ["a folder whose name only ends alike", lines(3, "- my-knowledge-base/x.md"), "borderline"],
])("%s", (_, text, verdict) => expect(verdictOf(text)).toBe(verdict));

test("headings and blank lines are not counted", () => {
  expect(validatePointer(`# One\n\n## Two\n\nProse.\n- item\n- item\n${CITATION}`, "knowledge-base")).toEqual({
    verdict: "pointer",
    status: "measured",
    prosePercent: 25,
    citations: 1,
  });
});

test("the citation folder is a setting, and is taken literally", () => {
  expect(verdictOf("- [rolls](docs+/rolls.md)\n", "docs+")).toBe("pointer");
  expect(verdictOf("- [rolls](docss/rolls.md)\n", "docs+")).toBe("borderline");
});
