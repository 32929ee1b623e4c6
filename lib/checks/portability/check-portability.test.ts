import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { parsedSkillOf, skillText } from "@/test/support/skills";
import { checkGates } from "../gates/check-gates";
import { checkPortability } from "./check-portability";
import { proposeRepair } from "../repairs/propose-repair";

const withField = (field) => `---\nname: sample\ndescription: Sorts books.\n${field}\n---\n\n# Steps\n`;
const findingsOf = (files, folder = null) => checkPortability(parsedSkillOf(files, folder));

describe("checkPortability", () => {
  it.each([
    withField("license: MIT\nallowed-tools: Read Grep\nmetadata:\n  version: 1.0"),
    withField("license: MIT # see the file beside this one"),
    skillText(undefined, { name: '"off"' }),
    skillText().replaceAll("\n", "\r\n"),
  ])("is silent on a file that every client loads", (text) => expect(findingsOf(text)).toEqual([]));

  it.each([
    [withField("model: fast"), ["unknown-field"], "client"],
    [withField("allowed-tools:\n  - Read"), ["field-not-text"], "specification"],
    [withField("metadata: { a: b }"), ["extended-yaml"], "client"],
    [withField("metadata:\n  a:\n    b: c"), ["metadata-shape"], "specification"],
    [withField(`compatibility: ${"x".repeat(501)}`), ["compatibility-too-long"], "specification"],
    [withField("license: a --- b"), ["hyphens-in-value"], "client"],
    [withField("license: \u001b[1mMIT"), ["control-character"], "specification"],
    ['---\n{"name": "sample", "description": "Sorts books."}\n---\n', ["extended-yaml"], "client"],
    [skillText(undefined, { name: "off" }), ["field-not-text"], "specification"],
    [skillText(undefined, { name: "2026-01-31" }), ["field-not-text"], "specification"],
    [skillText(undefined, { name: "two--hyphens" }), ["name-hyphens"], "specification"],
    [skillText(undefined, { description: "Turns a -> b." }), ["description-angle-brackets"], "client"],
    [skillText().replaceAll("\n", "\r"), ["carriage-returns"], "client"],
    [{ "SKILL.md": Buffer.from(`\ufeff${skillText()}`, "utf16le") }, ["encoding"], "client"],
  ])("names the rule and the clients (%#)", (files, rules, category) => {
    const findings = findingsOf(files);
    expect(findings.map(({ rule }) => rule)).toEqual(rules);
    expect(findings[0].category).toBe(category);
    expect(findings[0].clients).not.toEqual([]);
  });

  it("shows the words that a comment cuts off", () => {
    const [finding] = findingsOf(skillText(undefined, { description: "Posts to the #rota channel." }));
    expect(finding.message).toContain("#rota channel.");
  });
});

function applyWithGit(text, diff) {
  const folder = mkdtempSync(path.join(tmpdir(), "skillbento-repair-"));
  try {
    writeFileSync(path.join(folder, "SKILL.md"), text);
    execFileSync("git", ["-c", "core.autocrlf=false", "apply", "--whitespace=nowarn"], { cwd: folder, input: diff });
    return readFileSync(path.join(folder, "SKILL.md"), "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

describe("proposeRepair", () => {
  const faulty =
    '--- \nname: Shelf Sorter\ndescription: Sorts in two ways: by "author" or year.\nallowed-tools:\n  - Read\n  - Grep\n---\n\n# Steps';

  it.each([
    ["several faults", faulty],
    ["Windows line endings and a byte order mark", `\ufeff${faulty.replaceAll("\n", "\r\n")}`],
    ["a comment above the frontmatter", `<!-- built -->\n${skillText(undefined, { name: "shelf-sorter" })}`],
    [
      "a description cut by #",
      skillText(undefined, { name: "shelf-sorter", description: "Posts to the #rota channel." }),
    ],
  ])("mends %s with a diff that git applies", (_, text) => {
    const repaired = parsedSkillOf(
      applyWithGit(text, proposeRepair(parsedSkillOf(text, "shelf-sorter")).diff),
      "shelf-sorter",
    );
    expect(checkGates(repaired, false).passed).toBe(true);
    expect(checkPortability(repaired)).toEqual([]);
  });

  it("keeps every word of a value that it quotes", () => {
    const repaired = applyWithGit(faulty, proposeRepair(parsedSkillOf(faulty)).diff);
    expect(parsedSkillOf(repaired)).toMatchObject({
      name: "shelf-sorter",
      description: 'Sorts in two ways: by "author" or year.',
    });
  });

  it("proposes nothing for a sound file", () => expect(proposeRepair(parsedSkillOf(skillText()))).toBeNull());
});
