import { describe, expect, test } from "vitest";
import { parseSkill } from "@/lib/skill/parse-skill";
import { assess, EXPERT_SKILL, REFERENCE_TEXT, TUTORIAL_SKILL } from "@/test/support/scored-skills";
import { contentOf, skillText } from "@/test/support/skills";
import { assessQuality } from "./assess-quality";

const contentFor = (files: Parameters<typeof assess>[0], options = {}) => assess(files, options).content;
const patternsIn = (files: Parameters<typeof assess>[0]) => contentFor(files).failurePatterns.map(({ id }) => id);

test("sections are marked by what they add", () => {
  const mixed =
    EXPERT_SKILL + "\n## What is a barcode?\n\nA barcode is a visual format for numbers. It is widely used in shops.\n";
  const marks = Object.fromEntries(contentFor(mixed).sections.map(({ heading, type }) => [heading, type]));
  expect(marks).toMatchObject({ Pitfalls: "expert", "What is a barcode?": "redundant" });
  expect(contentFor(TUTORIAL_SKILL).ratio).toSatisfy(({ expert, redundant }) => expert === 0 && redundant > 50);
});

describe("failure patterns", () => {
  test("a sound skill has none", () => expect(patternsIn(EXPERT_SKILL)).toEqual([]));

  test("a primer is a tutorial, invisible and vague", () => {
    expect(patternsIn(TUTORIAL_SKILL)).toEqual(["tutorial", "invisible", "vague-warnings"]);
  });

  test("a very long file is a dump", () => {
    expect(patternsIn(`${EXPERT_SKILL}\n\`\`\`\n${"note\n".repeat(800)}\`\`\`\n`)).toEqual(["dump"]);
  });

  test("a reference that nothing names is an orphan, and is its own evidence", () => {
    const { failurePatterns } = contentFor({ "SKILL.md": EXPERT_SKILL, "references/media.md": REFERENCE_TEXT });
    expect(failurePatterns).toMatchObject([
      { id: "orphan-references", evidence: [{ file: "references/media.md", line: 1, quote: "# Media" }] },
    ]);
  });

  test("triggers in the body are in the wrong place only if the description has none", () => {
    const body = "## When to Use\n\n- A barcode will not scan\n";
    expect(patternsIn(skillText(body, { description: "Prints labels." }))).toContain("wrong-location");
    expect(patternsIn(skillText(body))).not.toContain("wrong-location");
  });

  test("a skill that only a person invokes cannot be invisible", () => {
    expect(patternsIn(TUTORIAL_SKILL.replace("\n---", "\ndisable-model-invocation: true\n---"))).not.toContain(
      "invisible",
    );
  });
});

describe("companions", () => {
  const files = {
    "SKILL.md": skillText(
      [
        "If the roll is new, read `{baseDir}/references/media.md`.",
        "More in [the codes](references/codes.md#list), references/empty.md and [the depot](references/depot.md).",
        "Run `scripts/print.py`, and see the project's src/labels.md and https://example.invalid/references/web.md.",
      ].join("\n\n"),
    ),
    "references/media.md": `${REFERENCE_TEXT}\nRibbons are in ribbons.md.`,
    "references/ribbons.md": REFERENCE_TEXT,
    "references/codes.md": REFERENCE_TEXT,
    "references/empty.md": "# Empty\n\nComing soon.\n",
    "references/lost.md": REFERENCE_TEXT,
    "scripts/print.py": "print('label')\n",
    LICENSE: "MIT",
  };

  test("each gets its state, and housekeeping files are left out", () => {
    expect(Object.fromEntries(contentFor(files).companions.map(({ path, state }) => [path, state]))).toEqual({
      "references/media.md": "indexed",
      "references/codes.md": "mentioned",
      "references/ribbons.md": "mentioned",
      "references/empty.md": "skeleton",
      "references/lost.md": "orphaned",
      "references/depot.md": "missing",
      "scripts/print.py": "mentioned",
    });
  });

  test("a script whose content was not fetched counts the same as one that was", () => {
    const content = contentOf(files);
    const withoutScript = parseSkill({
      ...content,
      files: content.files.filter(({ path }) => path !== "scripts/print.py"),
      absent: [{ path: "scripts/print.py", size: files["scripts/print.py"].length, reason: "not-downloaded" }],
    });
    expect(assessQuality(withoutScript, { pointers: false, citationFolder: "x" })).toEqual(assess(files));
  });

  test("the pointer validator runs on request, on Markdown only", () => {
    const validated = (options: object) => contentFor(files, options).companions.filter(({ pointer }) => pointer);
    expect(validated({})).toEqual([]);
    expect(validated({ pointers: true })).toHaveLength(5);
  });

  test("tokens are split by when they are spent", () => {
    const alone = contentFor(files["SKILL.md"]).tokens;
    expect(alone.always).toBeLessThan(alone.onLoad);
    expect(alone.onDemand).toBe(0);
    expect(contentFor(files).tokens).toEqual({ ...alone, onDemand: expect.toSatisfy((tokens) => tokens > 150) });
  });
});

test("triggers and exclusions are found on their own lines of a folded description", () => {
  const text =
    "---\nname: labels\ndescription: >\n  Prints labels.\n  Use when a parcel ships.\n  Not for letters.\n---\nBody.\n";
  expect(contentFor(text).features).toMatchObject({
    triggers: { line: 5 },
    exclusions: { line: 6 },
    scopeBoundary: null,
  });
});

describe("design pattern and freedom", () => {
  const routes = { "references/gap.md": REFERENCE_TEXT, "references/mark.md": REFERENCE_TEXT };
  const principles =
    "Prefer one bold colour on the poster rather than five timid ones, because the eye picks one colour.\n\n" +
    "Never centre the poster's headline, because a centred headline reads as a notice.\n\n" +
    "If the headline and the colour compete, mute the colour instead of shrinking the headline.\n";

  test.each([
    [
      "navigation",
      { "SKILL.md": skillText("- Gap rolls: references/gap.md\n- Mark rolls: references/mark.md\n"), ...routes },
    ],
    ["process", skillText("## Workflow\n\n1. Weigh the parcel.\n2. Choose the carrier.\n3. Book the pickup.\n")],
    ["tool", skillText("```bash\nlabelctl render a.csv\nlabelctl send a.zpl\nlabelctl status\n```\n")],
    ["mindset", skillText(principles)],
    ["none", skillText("Labels are nice.\n")],
  ])("%s", (id, files) => expect(contentFor(files).pattern.id).toBe(id));

  test("loose principles suit creative work but not a fragile operation", () => {
    const freedomFor = (description: string) => contentFor(skillText(principles, { description })).freedom;
    expect(freedomFor("Creative direction for poster art.")).toMatchObject({ given: "high", suited: "high" });
    expect(freedomFor("Migrates the production database.")).toMatchObject({ given: "high", suited: "low" });
  });
});
