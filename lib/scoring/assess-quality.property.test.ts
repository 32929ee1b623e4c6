import fc from "fast-check";
import { expect, test } from "vitest";
import { FILLER_STYLES, FILLER_SUBJECT } from "@/test/support/filler";
import {
  assess,
  EXPERT_SKILL,
  EXPERT_SKILL_TRANSLATIONS,
  REFERENCE_TEXT,
  TUTORIAL_SKILL,
} from "@/test/support/scored-skills";
import { skillText } from "@/test/support/skills";
import { letterFor } from "./rubrics";

const SAMPLES = [EXPERT_SKILL, TUTORIAL_SKILL, ...Object.values(EXPERT_SKILL_TRANSLATIONS)];
const PIECES = [
  ...SAMPLES.flatMap((text) => text.split("\n\n").slice(1)),
  ...Object.values(FILLER_STYLES).map((write) => write(FILLER_SUBJECT).split("\n").slice(0, 14).join("\n")),
  "If the roll is new, read references/media.md first.",
  "See [the depot](references/depot.md).",
];

const body = fc.array(fc.constantFrom(...PIECES), { maxLength: 14 }).map((pieces) => pieces.join("\n\n"));
const oddText = fc.array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "grapheme" })), { maxLength: 10 });
const anySkill = fc.oneof(
  body.map((text) => skillText(text)),
  oddText.map((pieces) => skillText(pieces.join("\n"))),
  oddText.map((pieces) => pieces.join("\n")),
);

const withReference = (text: string) => assess({ "SKILL.md": text, "references/media.md": REFERENCE_TEXT });
const dimensionsOf = ({ quality, grade }: ReturnType<typeof assess>) => [...quality.dimensions, ...grade.dimensions];
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

test("totals equal their parts, and every score is a whole number in range", () => {
  fc.assert(
    fc.property(anySkill, (text) => {
      const result = withReference(text);
      for (const { total, dimensions } of [result.quality, result.grade]) {
        expect(total).toBe(sum(dimensions.map(({ score }) => score)));
      }
      for (const { score, max, contributions = [] } of dimensionsOf(result)) {
        expect(Number.isInteger(score) && score >= 0 && score <= max).toBe(true);
        expect(sum(contributions.map(({ points }) => points))).toBeCloseTo(score, 5);
      }
      expect(result.grade).toMatchObject({
        letter: letterFor(result.grade.total),
        passesQualityGate: result.grade.total >= 96,
      });
      expect(sum(Object.values(result.content.ratio))).toBe(100);
      expect(JSON.parse(JSON.stringify(result))).toEqual(result);
    }),
  );
});

test("every quote stands on the line that it names", () => {
  fc.assert(
    fc.property(anySkill, (text) => {
      const result = withReference(text);
      const { content, advice } = result;
      const cited = [...dimensionsOf(result), ...content.failurePatterns, ...advice.fixes, ...advice.critical];
      for (const { file, line, quote } of cited.flatMap(({ evidence }) => evidence)) {
        const source = file === "SKILL.md" ? text : REFERENCE_TEXT;
        expect(source.split(/\r\n|\r|\n/)[line - 1]).toContain(quote.replace(/…$/, ""));
      }
    }),
  );
});

test("line endings change nothing", () => {
  fc.assert(
    fc.property(body, fc.constantFrom("\r\n", "\r"), (text, ending) => {
      expect(withReference(skillText(text).replaceAll("\n", ending))).toEqual(withReference(skillText(text)));
    }),
  );
});

/** Breaks paragraphs and list items between words, or between two Chinese characters. */
function rewrap(text: string, width: number) {
  const breaks = new RegExp(String.raw`(.{${width},}?)(?: (?=\p{L})|(?<=\p{sc=Han})(?=\p{sc=Han}))`, "gu");
  let inCode = false;
  const lines = text.split("\n").map((line) => {
    if (line.startsWith("```")) inCode = !inCode;
    return inCode || /^[#|`]/.test(line) ? line : line.replace(breaks, "$1\n");
  });
  return lines.join("\n");
}

test("re-wrapping leaves every dimension but the two that count lines unchanged", () => {
  const contentScores = (text: string) =>
    dimensionsOf(withReference(skillText(text)))
      .filter(({ id }) => id !== "file-organization" && id !== "progressive-disclosure")
      .map(({ id, score, contributions }) => [id, score, contributions?.map(({ points }) => points)]);
  fc.assert(
    fc.property(body, fc.integer({ min: 8, max: 100 }), (text, width) => {
      expect(contentScores(rewrap(text, width))).toEqual(contentScores(text));
    }),
  );
});
