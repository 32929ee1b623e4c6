import { describe, expect, it } from "vitest";
import { parsedSkillOf, skillText } from "@/test/support/skills";
import { checkGates } from "./check-gates";

const gatesOf = (text, strict = false) => checkGates(parsedSkillOf(text), strict);
const failuresOf = (text, strict = false) => gatesOf(text, strict).results.flatMap((result) => result.failures);
const rulesOf = (text, strict = false) => failuresOf(text, strict).map(({ rule }) => rule);
const described = (description) => skillText(undefined, { description: JSON.stringify(description) });

describe("the format gate", () => {
  it.each([
    ["", "empty-file", 1],
    ["# Just a title\n", "missing-frontmatter", 1],
    ["../shared/SKILL.md", "symlink-saved-as-text", 1],
    ["version https://git-lfs.github.com/spec/v1\noid sha256:0\n", "lfs-pointer", 1],
    ["{\\rtf1\\ansi ---", "not-plain-text", 1],
    ["<!DOCTYPE html>\n<html></html>", "web-page", 1],
    ["—\nname: a\ndescription: b\n—\n", "wrong-delimiter", 1],
    ["name: a\ndescription: b\n---\n", "missing-delimiter", 1],
    [`\`\`\`markdown\n${skillText()}\`\`\`\n`, "frontmatter-not-first", 1],
    ["---\nname: a\ndescription: b\n\n# Steps\n", "unclosed-frontmatter", 1],
    ["---\nname: a\ndescription: b\n\n# Steps\n\nRead it.\n\n---\n\nMore.\n", "unclosed-frontmatter", 1],
    ["---\nname: a\ndescription: b\n---# Steps\n", "unclosed-frontmatter", 4],
    ["---\nname: a\ndescription: b---\n\n# Steps\n", "unclosed-frontmatter", 3],
    ["---\nname: a\ndescription: b\n—\n", "unclosed-frontmatter", 4],
    ["---\nname: a\ndescription: b\n<<<<<<< HEAD\nlicense: MIT\n=======\n>>>>>>> dev\n---\n", "merge-conflict", 4],
    ["404: Not Found", "failed-download", 1],
    [`\u200b${skillText()}`, "wrong-delimiter", 1],
    ["--- name: a description: b ---", "wrong-delimiter", 1],
    ["\\---\nname: a\ndescription: b\n\\---\n", "wrong-delimiter", 1],
    ['+++\nname = "a"\n+++\n', "wrong-delimiter", 1],
    [JSON.stringify(skillText()), "escaped-line-breaks", 1],
    ["---\nname: a\n---\n", "missing-description", 1],
    ["---\nname: a\ndescription:\n---\n", "missing-description", 3],
    ["---\ndescription: Sorts books.\nName: a\n---\n", "missing-name", 3],
  ])("names the cause for %j", (text, rule, line) => {
    expect(failuresOf(text)).toMatchObject([{ rule, line, file: "SKILL.md" }]);
  });

  it("leaves the other gates unrun when there is nothing to check", () => {
    expect(gatesOf("# Title").results.map(({ status }) => status)).toEqual(["measured", "not-run", "not-run"]);
  });
});

describe("the name gate", () => {
  it.each([
    ["Meeting_Notes", ["name-characters"]],
    ["技能", ["name-characters"]],
    ["a".repeat(65), ["name-too-long"]],
    ["claude-helper", ["name-reserved-word"]],
    ["ask-anthropic", ["name-reserved-word"]],
    ["a".repeat(64), []],
    ["claudette-recipes", []],
    ["2048", []],
  ])("judges %s", (name, rules) => expect(rulesOf(skillText(undefined, { name }))).toEqual(rules));

  it("suggests a name that passes", () => {
    expect(failuresOf(skillText(undefined, { name: "CaféMenu Maker" }))[0].fix).toContain('"cafe-menu-maker"');
  });
});

describe("the description gate", () => {
  it("counts code points, not UTF-16 units", () => {
    expect(rulesOf(described("😀".repeat(1_024)))).toEqual([]);
    expect(failuresOf(described("😀".repeat(1_025)))[0].message).toContain("1025");
  });

  it.each([
    "TODO",
    "TODO: describe this skill",
    "Formats tables. TODO add triggers",
    "Formats tables. Use when [TODO].",
    "Formats tables. Use when [trigger conditions].",
    "[Main purpose]. [Triggers].",
    "tbd",
    "{{description}}",
    "<one line about the skill>",
    "Your description here",
    "[Insert a summary] for the team",
    "Replace with a description of the skill.",
    "A brief description of what this skill does",
    "Lorem ipsum dolor sit amet",
  ])("fails the placeholder %j", (text) => expect(rulesOf(described(text))).toEqual(["description-placeholder"]));

  it.each([
    "Keeps a todo list in order.",
    "TODO list manager for small teams.",
    "Updates TODO.md after each task.",
    "TODO.md upkeep. Use when tasks change.",
    "Finds TODO and FIXME comments, and lines marked TODO: or TBD.",
    "Replaces [client name] markers. Use for <table> cells too.",
    "Generates lorem ipsum for mock-ups.",
    "Fills {{name}} slots in Handlebars templates.",
  ])("passes %j", (text) => expect(rulesOf(described(text))).toEqual([]));

  it.each(["I can sort your books.", "You can sort books with this."])("fails the opening of %j", (text) => {
    expect(rulesOf(described(text))).toEqual(["description-voice"]);
  });

  it("warns of other pronouns, and fails them when strict", () => {
    const text = described("Sorts books. Use when you catalogue a shelf.");
    expect(gatesOf(text)).toMatchObject({ passed: true, warnings: [{ rule: "description-voice", line: 3 }] });
    expect(rulesOf(text, true)).toEqual(["description-voice"]);
  });

  it.each([
    'Use when the user says "sort my books" or “can you tidy this”.',
    "Use when the user's request is 'what's on my shelf' or 'help me'.",
    "Tunes disk I/O in us-east-1 for my-app and US customers.",
    "Reports Type I errors in Phase I trials.",
  ])("finds no pronoun in %j", (text) => expect(rulesOf(described(text), true)).toEqual([]));

  it("fails a list", () => {
    expect(rulesOf(skillText(undefined, { description: "[sorting, books]" }))).toEqual(["description-not-text"]);
  });
});
