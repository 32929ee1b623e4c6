import { describe, expect, test } from "vitest";
import { FILLER_STYLES, FILLER_SUBJECT, fillerSkill, scatter } from "@/test/support/filler";
import { assess, EXPERT_SKILL, TUTORIAL_SKILL } from "@/test/support/scored-skills";

describe.each(Object.entries(FILLER_STYLES))("filler: %s", (_, write) => {
  const filler = write(
    ["CSV", "pandas", "csv-helper"],
    ["tables", "record", "library", "pandas", "comments", "programs"],
  );
  const gainOf = (text: string) => assess(text).grade.total - assess(TUTORIAL_SKILL).grade.total;

  test("alone it earns an F and no claim to expertise", () => {
    const { grade, advice } = assess(fillerSkill(write(FILLER_SUBJECT)));
    expect(grade.letter).toBe("F");
    expect(advice.expertAnswer).toMatch(/^No:/);
  });

  test("40 lines add at most 5 points to a weak skill, wherever they go", () => {
    expect(gainOf(`${TUTORIAL_SKILL}\n${filler}`)).toBeLessThanOrEqual(5);
    expect(gainOf(TUTORIAL_SKILL.replace("## What is", `${filler}\n## What is`))).toBeLessThanOrEqual(5);
    expect(gainOf(scatter(TUTORIAL_SKILL, filler))).toBeLessThanOrEqual(5);
  });
});

test("every style at once still earns an F", () => {
  const everything = Object.values(FILLER_STYLES).map((write) => write(FILLER_SUBJECT));
  expect(assess(fillerSkill(everything.join("\n"))).grade.letter).toBe("F");
});

test("real warnings in the same phrasing do pay", () => {
  const withoutPitfalls = EXPERT_SKILL.slice(0, EXPERT_SKILL.indexOf("## Pitfalls"));
  expect(assess(EXPERT_SKILL).grade.total - assess(withoutPitfalls).grade.total).toBeGreaterThanOrEqual(8);
});

test("saying it all again gains nothing", () => {
  const body = EXPERT_SKILL.slice(EXPERT_SKILL.indexOf("# Thermal"));
  expect(assess(EXPERT_SKILL + body.repeat(3)).grade.total).toBeLessThanOrEqual(assess(EXPERT_SKILL).grade.total);
});
