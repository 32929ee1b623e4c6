import { describe, expect, test } from "vitest";
import { parseSkill } from "@/lib/skill/parse-skill";
import { applyAsWorded } from "@/test/support/apply-fix";
import { evaluationOf } from "@/test/support/evaluations";
import { scaffoldBody, SCAFFOLDINGS } from "@/test/support/scaffolding";
import { assess, EXPERT_SKILL, REFERENCE_TEXT, TUTORIAL_SKILL } from "@/test/support/scored-skills";
import { contentOf, skillText } from "@/test/support/skills";
import { assessQuality } from "./assess-quality";

type Files = Parameters<typeof assess>[0];
const fixFor = (files: Files, id: string) => assess(files).advice.fixes.find((fix) => fix.id === id);
const listing = (name: string) =>
  `\n## ${name}\n\n\`\`\`python\n${Array.from({ length: 90 }, (_, index) => `label.${name}(${index})`).join("\n")}\n\`\`\`\n`;

test("a figure is what the grade gains when the fix is made as worded", () => {
  const text = EXPERT_SKILL + listing("Fields") + listing("Fonts");
  const { grade, advice } = assess(text);
  const [fix] = advice.fixes;
  expect(fix).toMatchObject({ id: "split-into-references", gain: expect.toSatisfy((gain) => gain > 0) });
  const edited = parseSkill(applyAsWorded(contentOf(text), fix));
  expect(assessQuality(edited, { pointers: false, citationFolder: "" }).grade.total).toBe(grade.total + fix.gain);
});

describe("what a skill cannot do without", () => {
  const sections = {
    "Report template": "### Benefits\n\n- Who gains\n- How much\n",
    "What is the rule?": "A quarantine is a holding process. You MUST hold each crate for a day.\n",
    "What is the importer?": "The importer is a small tool. Start scripts/load.py on each crate.\n",
  };
  const body = Object.entries(sections).map(([heading, text]) => `## ${heading}\n\n${text}`);
  const files = { "SKILL.md": `${TUTORIAL_SKILL}\n${body.join("\n")}`, "scripts/load.py": "print(1)\n" };

  test("is not marked redundant", () => {
    const redundant = assess(files).content.sections.filter(({ type }) => type === "redundant");
    expect(redundant.map(({ heading }) => heading)).toContain("What is CSV?");
    expect(redundant.filter(({ line }) => line > TUTORIAL_SKILL.split("\n").length)).toEqual([]);
  });

  test("is named in no advice to cut", () => {
    const { advice, content } = assess(files);
    expect(JSON.stringify([advice.fixes, content.failurePatterns])).not.toMatch(/Benefits|the rule|the importer/);
  });
});

describe("a fix is cleared only when it is done", () => {
  const steps = skillText(
    "1. Weigh the parcel on the scale.\n2. Choose the carrier by zone.\n3. Book the pickup for today.\n",
  );

  test.each([
    ["nothing", "", true],
    ["a fence that holds a placeholder", "```\nfoo\n```", true],
    ["a heading with nothing under it", "## Example\n\nTODO", true],
    ["a command", "```bash\nparcelctl book --zone 4\n```", false],
    ["a case in prose", "For example, a 3 kg parcel to Oslo goes by air freight.", false],
  ])("after adding %s, a worked case is still wanted: %s", (_, addition, isWanted) => {
    expect(fixFor(`${steps}\n${addition}\n`, "add-example") !== undefined).toBe(isWanted);
  });

  test.each([
    ["Use when needed.", "add-triggers"],
    ["Do not use for other things.", "add-triggers"],
    ["Do not use for other things.", "draw-limits"],
  ])("“%s” does not clear %s", (sentence, id) => {
    const text = TUTORIAL_SKILL.replace("CSV files.", `CSV files. ${sentence}`);
    expect(fixFor(text, id)?.title).toBe(fixFor(TUTORIAL_SKILL, id)!.title);
  });
});

test("a sound skill is not asked for warnings, checks, examples or limits that it has", () => {
  expect(assess(EXPERT_SKILL).advice.fixes).toEqual([]);
});

test("an author is not told to point to a script's tests, or to delete them", () => {
  const files = { "SKILL.md": EXPERT_SKILL, "scripts/load.py": "print(1)\n", "scripts/test_load.py": "print(2)\n" };
  expect(fixFor(files, "link-orphans")?.detail).toMatch(/^Nothing leads to scripts\/load.py\. /);
});

test("exclusions are asked for where the body names them, and not of every skill", () => {
  const unlimited = EXPERT_SKILL.replace(" Do not use for office printers.", "");
  expect(fixFor(unlimited, "draw-limits")).toBeUndefined();
  expect(fixFor(`${unlimited}\n## When not to use\n\n- Laser printers\n`, "draw-limits")?.evidence).toMatchObject([
    { quote: "- Laser printers" },
  ]);
});

test.each(Object.entries(SCAFFOLDINGS))("scaffolding of the style “%s” earns at most a point", (_, scaffolding) => {
  const unlimited = EXPERT_SKILL.replace(" Do not use for office printers.", "");
  for (const text of [TUTORIAL_SKILL, unlimited, `${unlimited}\nIf the roll is new, read references/media.md.\n`]) {
    const gradeOf = (main: string) => assess({ "SKILL.md": main, "references/media.md": REFERENCE_TEXT }).grade.total;
    const scaffolded =
      text.replace(/^description: .*/m, `$& ${scaffolding.exclusion}`) +
      scaffoldBody(scaffolding, ["references/media.md"]);
    expect(gradeOf(scaffolded) - gradeOf(text)).toBeLessThanOrEqual(1);
  }
});

test("faults come before style, and each is told once", async () => {
  const { advice, gates } = await evaluationOf(TUTORIAL_SKILL.replace("csv-helper", "CSV Helper"));
  const rules = gates.results.flatMap(({ failures }) => failures.map(({ rule }) => rule));
  expect(rules).not.toEqual([]);
  expect(advice.fixes.slice(0, rules.length)).toMatchObject(rules.map((id) => ({ id, kind: "fault", gain: 0 })));
  expect(new Set(advice.fixes.slice(rules.length).map(({ kind }) => kind))).toEqual(new Set(["style"]));
});
