import { describe, expect, it } from "vitest";
import { fieldText, parseFrontmatter } from "./frontmatter";

const parse = (text) => parseFrontmatter(text.split("\n"));

describe("repairs that lenient clients make", () => {
  it.each([
    ["an unquoted colon", "description: Does this: and that", "Does this: and that", "unquoted-value"],
    [
      "a colon on a wrapped line",
      "description: Does this.\n  Note: and that",
      "Does this. Note: and that",
      "unquoted-value",
    ],
    ["quotes inside quotes", 'description: "Says "hello" back"', 'Says "hello" back', "unquoted-value"],
    ["a leading backtick", "description: `ls` explained", "`ls` explained", "unquoted-value"],
    ["a leading star", "description: *.md files", "*.md files", "unquoted-value"],
    ["tab indentation", "description: >\n\tFolded text", "Folded text", "tab-indent"],
    ["no space after the colon", "description:Tight", "Tight", "missing-space"],
    ["a no-break space", "description:\u00a0Spaced", "Spaced", "missing-space"],
    ["a full-width colon", "description：整理书单", "整理书单", "missing-space"],
    ["an unindented second line", "description: First\nand second", "First and second", "unindented-line"],
    ["a repeated key", "description: First\ndescription: Second", "Second", "duplicate-key"],
  ])("reads past %s", (_, yaml, description, kind) => {
    const frontmatter = parse(`---\nname: sample\n${yaml}\nlicense: MIT\n---\n`);
    expect(["name", "description", "license"].map((key) => fieldText(frontmatter, key))).toEqual([
      "sample",
      description,
      "MIT",
    ]);
    expect(frontmatter.repairs.map((repair) => repair.kind)).toEqual([kind]);
  });

  it.each([
    "--- \nname: a\n---",
    " ---\nname: a\n---",
    "---\nname: a\n---\t",
    "---\nname: a\n ---",
    "---\nname: a\n...",
  ])("accepts the delimiters of %j", (text) =>
    expect(parse(text)).toMatchObject({ problem: null, repairs: [{ kind: "delimiter" }], endLine: 3 }),
  );

  it("does not end at a rule inside a block of text", () => {
    const frontmatter = parse("---\ndescription: |\n  Above\n  ---\n  Below\n---\n");
    expect(fieldText(frontmatter, "description")).toBe("Above\n---\nBelow");
  });
});

describe("what no client repairs", () => {
  const laughs = Array.from(
    { length: 12 },
    (_, level) => `l${level + 1}: &l${level + 1} [${Array(9).fill(`*l${level}`)}]`,
  );

  it.each([
    ["no frontmatter", "# Title\n\n---\n\nText\n\n---\n", "missing"],
    ["no closing line", "---\nname: a\n\n# Title", "unclosed"],
    ["a rule in the body as the only closing line", "---\nname: a\n\n# Title\n\nSome prose.\n\n---\n", "invalid-yaml"],
    ["a blank first line", "\n---\nname: a\n---", "starts-late"],
    ["a list", "---\n- a\n- b\n---", "invalid-yaml"],
    ["an alias bomb", `---\nl0: &l0 x\n${laughs.join("\n")}\n---`, "invalid-yaml"],
    ["an alias to its own parent", "---\nname: &loop [*loop]\n---", "invalid-yaml"],
    ["deep nesting", `---\nname: ${"[".repeat(20_000)}${"]".repeat(20_000)}\n---`, "invalid-yaml"],
    ["a megabyte of fields", `---\n${"key: value\n".repeat(100_000)}---`, "too-large"],
  ])("refuses %s", (_, text, kind) => {
    expect(parse(text).problem?.kind).toBe(kind);
  });
});

it("reads a number as it was written", () => {
  expect(fieldText(parse("---\nname: 007\n---"), "name")).toBe("007");
});
