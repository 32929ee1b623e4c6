import { describe, expect, it } from "vitest";
import type { Origin } from "@/lib/model/package";
import { UNSAFE_SCRIPT } from "@/test/support/cli";
import { evaluationOf } from "@/test/support/evaluations";
import { skillText } from "@/test/support/skills";
import { applyRules, isExcluded, type Circumstances } from "./apply-rules";
import { coversHost, coversSource } from "./patterns";
import { sourceAddress, sourceOfOrigin } from "./source-address";
import { skillSubject } from "./subject";
import type { TeamRules } from "./team-rules";

const originOf = (fields: Partial<Origin>): Origin => ({
  kind: "github",
  label: "",
  isDefaultHead: true,
  notes: [],
  ...fields,
});
const subjectOf = async (files, origin?: Origin) =>
  skillSubject(await evaluationOf({ "SKILL.md": skillText(), ...files }, {}, origin));
const failing = (subject, rules: TeamRules, circumstances?: Circumstances) =>
  applyRules(subject, rules, circumstances)
    .problems.filter(({ fails }) => fails)
    .map(({ rule, file, line }) => `${rule} ${file}:${line}`);

const CALLS_A_HOST = {
  "SKILL.md": skillText("Run `python fetch.py` to get the list.\n"),
  "fetch.py": 'import requests\n\nrequests.get("https://api.shelf.invalid/books")\n',
};
const WITH_A_HOOK = {
  "SKILL.md": skillText().replace(
    "---\n\n",
    "hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: make tidy\n---\n\n",
  ),
};

describe("allow", () => {
  it("fails a host that is not listed, on its line, and allows anything without a list", async () => {
    const subject = await subjectOf(CALLS_A_HOST);
    expect(failing(subject, { allow: { hosts: ["example.com"] } })).toEqual(["host-not-allowed fetch.py:3"]);
    expect(failing(subject, { allow: { hosts: [] } })).toHaveLength(1);
    expect(failing(subject, { allow: { hosts: ["*.shelf.invalid"] } })).toEqual([]);
    expect(failing(subject, { allow: {} })).toEqual([]);
  });

  it("fails a need that is not listed", async () => {
    const subject = await subjectOf(CALLS_A_HOST);
    const { problems } = applyRules(subject, { allow: { needs: ["shell", "files", "scripts"] } });
    expect(problems.filter(({ fails }) => fails)).toMatchObject([{ rule: "need-not-allowed", quote: "network" }]);
  });

  it("fails a source that is not listed, and never a skill that has none", async () => {
    const rules = { allow: { sources: ["acme"] } };
    expect(failing(await subjectOf({}, originOf({ label: "Acme/skills" })), rules)).toEqual([]);
    expect(failing(await subjectOf({}, originOf({ label: "acme-labs/skills" })), rules)).toEqual([
      "source-not-allowed SKILL.md:1",
    ]);
    expect(failing(await subjectOf({}), rules)).toEqual([]);
  });
});

it.each([
  ["api.example.com", "api.example.com", true],
  ["https://API.example.com/", "api.example.com", true],
  ["example.com", "api.example.com", false],
  ["*.example.com", "a.b.example.com", true],
  ["*.example.com", "example.com", false],
  ["*.example.com", "notexample.com", false],
  ["example.com", "example.com.drop.invalid", false],
])("the host pattern %s against %s is %s", (pattern, host, expected) => {
  expect(coversHost(pattern, host)).toBe(expected);
});

it.each([
  ["acme/skills", "https://github.com/Acme/skills.git", true],
  ["https://github.com/acme/", "git@github.com:acme/skills.git", true],
  ["github.com/acme/*", "acme/skills", true],
  ["gitlab.com/acme", "gitlab:acme/group/skills", true],
  ["*", "example.com/skills", true],
  ["acme/skills", "acme/skills-extra", false],
  ["acme", "https://gitlab.com/acme/skills", false],
  ["acme", "https://github.com@drop.invalid/acme/skills", false],
  ["acme", "https://drop.invalid/github.com/acme", false],
  ["acme", "acme/../other/skills", false],
])("the source pattern %s against %s is %s", (pattern, source, expected) => {
  expect(coversSource(pattern, sourceAddress(source))).toBe(expected);
});

it.each([
  [{ kind: "gitlab", label: "acme.io/skills", url: "https://gitlab.com/acme.io/skills" }, "gitlab.com/acme.io/skills"],
  [{ kind: "gitlab", label: "git.example.com/a/b", url: "https://git.example.com/a/b" }, "git.example.com/a/b"],
  [{ kind: "clawhub", label: "acme/pdf on ClawHub" }, "clawhub.ai/acme/pdf"],
  [{ kind: "well-known", label: "docs.example.com" }, "docs.example.com"],
  [
    { kind: "url", label: "acme/skills on skills.sh", url: "https://skills.sh/acme/skills/pdf" },
    "github.com/acme/skills",
  ],
  [{ kind: "url", label: "drop.invalid/a on skills.sh" }, "drop.invalid/a on skills.sh"],
  [{ kind: "local", label: "acme/skills" }, undefined],
] as const)("the source of %j is %s", (fields, source) => {
  expect(sourceOfOrigin(originOf(fields))).toBe(source);
});

describe("failOn", () => {
  it("fails what is to be read first, under review and under faulty", async () => {
    const subject = await subjectOf(WITH_A_HOOK);
    expect([applyRules(subject, {}).answer, failing(subject, {})]).toEqual(["review", []]);
    for (const failOn of ["review", "faulty"] as const)
      expect(failing(subject, { failOn })).toEqual([expect.stringContaining("automatic-hook")]);
  });
});

describe("accept", () => {
  const entry = { skill: "sample-skill", rule: "shell-injection", reason: "Fixed input." };
  const FAILURE = ["shell-injection run.py:3"];

  it("keeps the finding, with its reason, and takes it out of the answer", async () => {
    const { problems, answer } = applyRules(await subjectOf({ "run.py": UNSAFE_SCRIPT }), {
      accept: [entry],
      failOn: "review",
    });
    expect(answer).toBe("clear");
    expect(problems[0]).toMatchObject({ rule: entry.rule, fails: false, accepted: { reason: entry.reason } });
  });

  it("covers only its own skill, rule and file", async () => {
    const subject = await subjectOf({ "run.py": UNSAFE_SCRIPT });
    for (const other of [{ skill: "sample" }, { rule: "dynamic-code" }, { file: "other.py" }])
      expect(failing(subject, { accept: [{ ...entry, ...other }] })).toEqual(FAILURE);
    expect(
      failing(subject, { accept: [{ ...entry, skill: "skills/*", file: "*.py" }] }, { folders: ["skills/a"] }),
    ).toEqual([]);
  });

  it("holds through its last day", async () => {
    const subject = await subjectOf({ "run.py": UNSAFE_SCRIPT });
    const rules = { accept: [{ ...entry, expires: "2030-01-31" }] };
    expect(failing(subject, rules, { now: new Date("2030-01-31T23:59:00Z") })).toEqual([]);
    expect(failing(subject, rules, { now: new Date("2030-02-01T00:00:00Z") })).toEqual(FAILURE);
  });
});

describe("exclude", () => {
  it.each([
    ["test/fixtures", "test/fixtures/bad", true],
    ["./test/fixtures/", "test/fixtures", true],
    ["test\\fixtures", "test/fixtures/bad", true],
    ["**/fixtures/**", ".github/a/fixtures/bad", true],
    ["app/[id]", "app/[id]/skill", true],
    ["test", "tests/bad", false],
    ["fixtures", "skills/fixtures", false],
    ["!skills", "other", false],
  ])("%s against %s is %s", (pattern, folder, expected) => {
    expect(isExcluded({ exclude: [pattern] }, folder)).toBe(expected);
  });

  it("reaches into a skill only where its folder is known, and not into one that was asked for by name", async () => {
    const subject = await subjectOf({ "drafts/run.py": UNSAFE_SCRIPT });
    const rules = { exclude: ["**/drafts"] };
    expect(applyRules(subject, rules, { folders: ["skills/a"] })).toMatchObject({ answer: "clear" });
    expect(failing(subject, rules)).toHaveLength(1);
    expect(failing(subject, rules, { folders: ["drafts/a"] })).toHaveLength(1);
  });

  it("leaves out no file that the skill sends an agent to", async () => {
    const subject = await subjectOf({
      "SKILL.md": skillText("Run `python drafts/run.py`.\n"),
      "drafts/run.py": UNSAFE_SCRIPT,
    });
    expect(failing(subject, { exclude: ["**/drafts"] }, { folders: ["skills/a"] })).toHaveLength(1);
  });
});
