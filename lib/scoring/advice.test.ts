import { expect, test } from "vitest";
import { FILLER_STYLES, FILLER_SUBJECT, fillerSkill } from "@/test/support/filler";
import { assess, EXPERT_SKILL, TUTORIAL_SKILL } from "@/test/support/scored-skills";
import { skillText } from "@/test/support/skills";

const fixFor = (text: string, id: string) => assess(text).advice.fixes.find((fix) => fix.id === id);
const criticalIn = (files: Parameters<typeof assess>[0]) => assess(files).advice.critical.map(({ title }) => title);

test("fixes are ranked by points to gain", () => {
  const gains = assess(TUTORIAL_SKILL).advice.fixes.map(({ gain }) => gain);
  expect(gains.length).toBeGreaterThan(3);
  expect(gains).toEqual(gains.toSorted((left, right) => right - left));
});

test("fixes name the skill's own sections and lines", () => {
  expect(fixFor(TUTORIAL_SKILL, "cut-basics")?.detail).toContain("“What is CSV?”");
  expect(fixFor(TUTORIAL_SKILL, "explain-warnings")?.detail).toContain("“Be careful with large files”");
  expect(fixFor(TUTORIAL_SKILL, "add-triggers")?.evidence).toMatchObject([{ line: 3 }]);
});

test("a fix that needs the author's words promises no figure, and making it takes it off the list", () => {
  const mended = TUTORIAL_SKILL.replace(
    "Helps with CSV files.",
    'Reads, cleans and writes comma-separated tables. Use when the user says "open this CSV" or "export my rows", or shares a spreadsheet export with broken quoting, odd delimiters or mixed encodings.',
  );
  expect(fixFor(TUTORIAL_SKILL, "add-triggers")?.gain).toBe(0);
  expect(assess(mended).grade.total).toBeGreaterThan(assess(TUTORIAL_SKILL).grade.total);
  expect(fixFor(mended, "add-triggers")).toBeUndefined();
});

test("the closing question is answered from the sections that hold the knowledge", () => {
  expect(assess(EXPERT_SKILL).advice.expertAnswer).toMatch(/^(?:Yes|Probably):.*“Pitfalls”/);
  expect(assess(TUTORIAL_SKILL).advice.expertAnswer).toMatch(/^No:/);
});

test("critical issues are only those that defeat the skill", () => {
  expect(criticalIn(EXPERT_SKILL)).toEqual([]);
  expect(criticalIn(TUTORIAL_SKILL)).toContain("An agent will rarely choose it");
  const filler = fillerSkill(FILLER_STYLES["never, because"]!(FILLER_SUBJECT));
  expect(criticalIn(filler)).toEqual(["It holds no subject knowledge"]);
});

test("a missing file is critical in a folder, and only a caveat for pasted text", () => {
  const text = `${EXPERT_SKILL}\nRead references/media.md first.\n`;
  expect(criticalIn({ "SKILL.md": text, LICENSE: "MIT" })).toEqual(["It points to files that are not there"]);
  expect(criticalIn(text)).toEqual([]);
  expect(assess(text).content.caveats).toEqual([expect.stringContaining("came alone")]);
});

test("a skill that only its user starts is not told to add triggers or limits", () => {
  const manual = TUTORIAL_SKILL.replace("name:", "disable-model-invocation: true\nname:");
  for (const id of ["add-triggers", "draw-limits"]) {
    expect(fixFor(TUTORIAL_SKILL, id)).toBeDefined();
    expect(fixFor(manual, id)).toBeUndefined();
  }
});

test("a choice is shown by the line that leaves it open, or by the options that are only listed", () => {
  const detailFor = (body: string) => fixFor(skillText(body), "add-decision-rules")?.detail;
  const opening = "Render the batch of shipping labels from the order file, and send them all to the thermal printer.";
  expect(detailFor(`${opening} Pick the appropriate Zebra media.`)).toContain("“Pick the appropriate Zebra media.”");
  expect(detailFor(`${opening}\n\n- \`--gap\` gap media\n- \`--mark\` marked media\n- \`--peel\` peeler on`)).toContain(
    "`--gap`, `--mark` and `--peel`",
  );
});

test("entries with values are not called bare topics", () => {
  const sizes = ["Parcel", "Pallet", "Shelf", "Vial", "Tray", "Crate", "Drum"];
  const listed = (entry: (size: string) => string) => skillText(sizes.map((size) => `- ${entry(size)}`).join("\n"));
  expect(
    fixFor(
      listed((size) => `${size} labels`),
      "expand-bare-lists",
    ),
  ).toBeDefined();
  expect(
    fixFor(
      listed((size) => `${size}: ${size.length} inch`),
      "expand-bare-lists",
    ),
  ).toBeUndefined();
});

test("long code is moved out before the skill's own pitfalls", () => {
  const listing = Array.from({ length: 150 }, (_, index) => `label.field(${index})`).join("\n");
  const text = `${EXPERT_SKILL}\n## Fields\n\n\`\`\`python\n${listing}\n\`\`\`\n`;
  expect(fixFor(text, "split-into-references")?.detail).toMatch(/^Start with “Fields”/);
});

test("evidence quotes a code block's first line, not its fence", () => {
  const quotes = assess(EXPERT_SKILL).grade.dimensions.flatMap(({ evidence }) => evidence.map(({ quote }) => quote));
  expect(quotes).toContain("labelctl calibrate --media gap");
  expect(quotes.filter((quote) => quote.startsWith("```"))).toEqual([]);
});
