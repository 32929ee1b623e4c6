import { describe, expect, test } from "vitest";
import { adviceSchema, contentSchema, gradeSchema, qualitySchema } from "@/lib/model/quality";
import {
  assess,
  EXPERT_SKILL,
  EXPERT_SKILL_TRANSLATIONS,
  REFERENCE_TEXT,
  TUTORIAL_SKILL,
} from "@/test/support/scored-skills";
import { skillText } from "@/test/support/skills";
import { LISTED_TRANSLATIONS, UNLISTED_TRANSLATIONS } from "@/test/support/translations";
import { letterFor } from "./rubrics";

function scoresOf(files: Parameters<typeof assess>[0]) {
  const { quality, grade } = assess(files);
  return Object.fromEntries([...quality.dimensions, ...grade.dimensions].map(({ id, score }) => [id, score]));
}

test("both rubrics are whole, and the result fits the stored format", () => {
  const { quality, grade, content, advice } = assess(EXPERT_SKILL);
  expect(qualitySchema.parse(quality).dimensions.map(({ max }) => max)).toEqual([20, 15, 10, 15]);
  expect(gradeSchema.parse(grade).dimensions.map(({ max }) => max)).toEqual([20, 15, 15, 15, 15, 15, 10, 15]);
  expect([contentSchema.parse(content), adviceSchema.parse(advice)]).toEqual([content, advice]);
  for (const dimension of [...quality.dimensions, ...grade.dimensions]) {
    expect(dimension.status).toBe("estimated");
    expect(dimension.typicalError).toBeGreaterThan(0);
    expect(dimension.reason).toMatch(/^[A-Z].{20,200}\.$/);
  }
});

test("a strength is quoted, and an absence is not", () => {
  const quotesOf = (text: string, id: string) =>
    assess(text)
      .grade.dimensions.find((dimension) => dimension.id === id)
      ?.evidence.map(({ quote }) => quote);
  expect(quotesOf(EXPERT_SKILL, "anti-patterns")).toContainEqual(expect.stringMatching(/^- Never/));
  expect(quotesOf(EXPERT_SKILL, "progressive-disclosure")).toEqual([]);
  const table = "\n| Task | Which tool? |\n|---|---|\n| Merge two CSV files | Prefer pandas for merged CSV tables |\n";
  expect(quotesOf(TUTORIAL_SKILL + table, "mindset-procedures")).toEqual([]);
  expect(quotesOf(TUTORIAL_SKILL, "anti-patterns")).toEqual([]);
});

test("hard-won knowledge beats a tutorial by a wide margin", () => {
  expect(assess(EXPERT_SKILL).grade.total).toBeGreaterThanOrEqual(75);
  expect(assess(EXPERT_SKILL).quality.total).toBeGreaterThanOrEqual(35);
  expect(assess(TUTORIAL_SKILL).grade.letter).toBe("F");
  expect(scoresOf(TUTORIAL_SKILL)["knowledge-delta"]).toBeLessThanOrEqual(5);
});

test("letters change exactly at the rubric's boundaries", () => {
  const totals = [120, 108, 107, 104, 103, 100, 99, 96, 95, 90, 89, 80, 79, 70, 69, 60, 59, 0];
  expect(totals.map(letterFor).join(" ")).toBe("A A A- A- B+ B+ B B C+ C+ C C C- C- D+ D+ F F");
});

test("evidence inside a wrapped paragraph points at its own line", () => {
  const text = skillText(
    "The sensor sits under the roll and measures how much light passes through the liner there.\n" +
      "It has a dial. The dial is blue and has ten marks on it, from the left side to the right.\n" +
      "Never turn the sensor dial with the liner loaded, because the roll jams.\n",
  );
  const warnings = assess(text).grade.dimensions.find(({ id }) => id === "anti-patterns");
  expect(warnings?.evidence[0]).toMatchObject({ line: 8, quote: expect.stringMatching(/^Never turn/) });
});

describe("the rubrics' bands and caps", () => {
  const notes = (count: number) => "\n```text\n" + "note\n".repeat(count) + "```\n";
  const BOUNDARY = "\n## Scope Boundary\n\n| Request | Use instead |\n|---|---|\n| Office printing | cups-admin |\n";

  test.each([
    [300, 11],
    [500, 7],
    [800, 3],
  ])("%i more lines hold File Organization to %i", (count, cap) => {
    expect(scoresOf(EXPERT_SKILL + notes(count))["file-organization"]).toBeLessThanOrEqual(cap);
  });

  test("a single file earns at most 7 for disclosure, and at most 5 past 500 lines", () => {
    expect(scoresOf(EXPERT_SKILL)["progressive-disclosure"]).toBeLessThanOrEqual(7);
    expect(scoresOf(EXPERT_SKILL + notes(500))["progressive-disclosure"]).toBeLessThanOrEqual(5);
  });

  test("disclosure climbs from skeleton to named file to a full File Index", () => {
    const disclosure = (addition: string, reference: string) =>
      scoresOf({ "SKILL.md": EXPERT_SKILL + addition, "references/media.md": reference })["progressive-disclosure"];
    const named = "\n## More\n\nreferences/media.md\n";
    const indexed =
      "\n## File Index\n\n| File | Load when | Do not load |\n|---|---|---|\n| references/media.md | Choosing a roll | Reprinting |\n";
    expect(disclosure(named, "# Media\n\nTODO\n")).toBeLessThanOrEqual(5);
    expect(disclosure(named, REFERENCE_TEXT)).toSatisfy((score: number) => score >= 6 && score <= 10);
    expect(disclosure(indexed, REFERENCE_TEXT)).toBeGreaterThanOrEqual(14);
  });

  test("Specification climbs from no frontmatter to triggers, exclusions and a Scope Boundary", () => {
    expect(scoresOf("# No frontmatter\n\nPrint the labels.\n").specification).toBeLessThanOrEqual(5);
    expect(scoresOf(TUTORIAL_SKILL).specification).toSatisfy((score: number) => score >= 6 && score <= 10);
    expect(scoresOf(EXPERT_SKILL).specification).toSatisfy((score: number) => score >= 11 && score <= 13);
    expect(scoresOf(EXPERT_SKILL + BOUNDARY).specification).toBeGreaterThanOrEqual(14);
  });

  test("a skill with no warnings stays in the lowest band for them", () => {
    const scores = scoresOf(skillText("1. Load the roll into the printer.\n2. Print the labels for the depot.\n"));
    expect(scores["anti-patterns"]).toBeLessThanOrEqual(3);
    expect(scores["warnings-pitfalls"]).toBeLessThanOrEqual(2);
  });
});

describe("other languages", () => {
  const english = assess(EXPERT_SKILL).grade;

  const listed = Object.entries({ ...EXPERT_SKILL_TRANSLATIONS, ...LISTED_TRANSLATIONS });

  test.each(listed)("%s scores within the typical error of the English original", (name, text) => {
    const { grade, content } = assess(text);
    expect(Math.abs(grade.total - english.total)).toBeLessThanOrEqual(Math.round(english.typicalError ?? 0));
    expect(content.caveats).toEqual([expect.stringContaining(name)]);
  });

  test.each(Object.entries(UNLISTED_TRANSLATIONS))("%s, which has no phrasebook, is not marked down", (_, text) => {
    const { grade, content } = assess(text);
    expect(Math.abs(grade.total - english.total)).toBeLessThanOrEqual(Math.round(english.typicalError ?? 0));
    expect(grade.typicalError).toBeGreaterThan(english.typicalError ?? 0);
    expect(content.caveats).toEqual([expect.stringContaining("does not know this skill's language")]);
    expect(content.failurePatterns).toEqual([]);
  });
});

test("an enormous SKILL.md is scored on its opening part, and says so", () => {
  const { content } = assess(skillText("- item\n".repeat(6_000)));
  expect(content.caveats).toEqual([
    expect.stringContaining("longer than any"),
    expect.stringContaining("Only the text up to line"),
  ]);
});
