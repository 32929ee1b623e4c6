import { readFileSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { COMMIT_ALL, createWorkspace, UNSAFE_SCRIPT } from "../support/cli";
import { json, MANIFEST, sessionHook } from "../support/plugins";
import { sarifErrors } from "../support/sarif-schema";
import { skillNamed, skillsAt } from "../support/sources";
import { startStandIns } from "../support/stand-ins/server";

const SKILLS = skillsAt("skills/edited", "skills/gone", "skills/same");
const EDITS = {
  "skills/edited/SKILL.md": skillNamed("edited", "Run `sh call.sh`.\n").replace(
    "---\n\n",
    "allowed-tools: Read\n---\n\n",
  ),
  "skills/edited/call.sh": "#!/bin/sh\ncurl https://shelf.invalid/books\n",
  ...skillsAt("skills/added"),
};
const changesIn = ({ drift }) => drift.map(({ name, change }) => `${name} ${change}`);

function edit({ write, folder }) {
  write(EDITS);
  rmSync(path.join(folder, "skills/gone"), { recursive: true });
}

describe("the lock", () => {
  const lockIn = (folder: string) => readFileSync(path.join(folder, "skillbento.lock"), "utf8");

  it("fails each difference, says what is new, and points SARIF at it", async () => {
    const workspace = createWorkspace(SKILLS);
    await workspace.run(["approve", "skills"]);
    edit(workspace);
    const { code, json } = await workspace.run(["audit", ".", "--locked", "--format", "json"]);
    expect([code, changesIn(json())]).toEqual([1, ["added added", "edited changed", "gone removed"]]);
    expect(json().drift[1].abilities.slice(0, 1)).toEqual([
      { kind: "host", value: "shelf.invalid", file: "call.sh", line: 2 },
    ]);
    expect(json().drift[1].abilities).toContainEqual(expect.objectContaining({ kind: "tool", value: "Read" }));

    const log = (await workspace.run(["audit", ".", "--locked", "--format", "sarif"])).json();
    const unapproved = log.runs[0].results.filter(({ ruleId }) => ruleId === "not-approved");
    expect(unapproved.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri)).toEqual([
      "skills/added/SKILL.md",
      "skills/edited/call.sh",
      "skillbento.lock",
    ]);
    expect(sarifErrors(log)).toEqual([]);
  });

  it("is the same however it was built up, and each target touches only its own part", async () => {
    const { run, folder } = createWorkspace(skillsAt("b/one", "a/two", "ab/three"));
    for (const target of ["b", "ab/three/SKILL.md", "./a/"]) await run(["approve", target]);
    const inParts = lockIn(folder);
    expect((await run(["approve", "."])).stdout).toContain("has not changed");
    expect(lockIn(folder)).toBe(inParts);
    expect(Object.keys(JSON.parse(inParts).skills)).toEqual(["./a/two", "./ab/three", "./b/one"]);
    expect((await run(["audit", "a", "--locked"])).code).toBe(0);
  });

  it("keeps a repository's skills by their source, and judges one folder of it alone", async () => {
    const hosts = await startStandIns();
    onTestFinished(() => hosts.close());
    const repository = hosts.github.add("acme/skills", SKILLS);
    const { run, folder } = createWorkspace();
    const env = { SKILLBENTO_MIRROR: hosts.url };
    const driftOf = async (target: string) =>
      changesIn((await run(["audit", target, "--locked", "--no-lookup", "--format", "json"], { env })).json());
    await run(["approve", "acme/skills"], { env });
    expect(Object.keys(JSON.parse(lockIn(folder)).skills)).toContain("github.com/acme/skills/skills/same");

    repository.push({ ...skillsAt("skills/same"), ...EDITS });
    expect(await driftOf("https://github.com/acme/skills")).toEqual(["added added", "edited changed", "gone removed"]);
    expect(await driftOf("acme/skills/skills/same")).toEqual([]);
  });

  it("fails when the last skill has gone", async () => {
    const { run, folder } = createWorkspace(skillsAt("a"));
    await run(["approve", "."]);
    rmSync(path.join(folder, "a"), { recursive: true });
    expect(await run(["audit", ".", "--locked"])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Removed: a"),
    });
  });

  it("notices a changed hook, also among plugins that share a folder", async () => {
    const hooks = (command: string) => JSON.parse(sessionHook(command)).hooks;
    const catalogue = (command: string) => ({
      ".claude-plugin/marketplace.json": json({
        name: "acme",
        plugins: ["date", command].map((each, index) => ({
          name: `plugin-${index}`,
          source: "./",
          strict: false,
          hooks: hooks(each),
        })),
      }),
    });
    const { run, write } = createWorkspace({ ...catalogue("uptime"), ...skillsAt("skills/a") });
    await run(["approve", "."]);
    write(catalogue("whoami"));
    const { drift } = (await run(["audit", ".", "--locked", "--format", "json"])).json();
    expect(drift).toMatchObject([{ kind: "plugin", name: "plugin-1", change: "changed" }]);
    expect(drift[0].abilities).toContainEqual(
      expect.objectContaining({ kind: "hook", value: expect.stringContaining("whoami") }),
    );
  });

  it("could not run without one, and approve leaves a damaged one as it is", async () => {
    const { run, write, folder } = createWorkspace(SKILLS);
    expect(await run(["audit", ".", "--locked"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("skillbento approve"),
    });
    write({ "skillbento.lock": '{"lockVersion": 1' });
    expect([(await run(["approve", "."])).code, lockIn(folder)]).toEqual([2, '{"lockVersion": 1']);
  });
});

it.each(["json", "sarif"])("lists the changes since a %s baseline, without failing", async (format) => {
  const workspace = createWorkspace(SKILLS);
  workspace.write({ baseline: (await workspace.run(["audit", ".", "--format", format])).stdout });
  edit(workspace);
  const { code, stdout } = await workspace.run(["audit", ".", "--baseline", "baseline", "--max-drop", "120"]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /New host shelf\.invalid[^]*Added: added[^]*Removed: gone[^]*Edited: edited[^]*! Passed, with changes/,
  );
});

describe("diff", () => {
  const under = (folder: string, files: object) =>
    Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));
  const VERSIONS = { ...under("old", SKILLS), ...under("new", { ...skillsAt("skills/same"), ...EDITS }) };

  it("leads with what is new, then names the skills, and shows the lines", async () => {
    const { code, stdout } = await createWorkspace(VERSIONS).run(["diff", "old", "new"]);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /^New in this update[^]*shelf\.invalid[^]*tool grant Read[^]*Removed: gone[^]*2 \+ curl https/,
    );
  });

  it("sets one skill's folder against its namesake in a repository", async () => {
    const { run } = createWorkspace(VERSIONS);
    const { drift, skills } = (await run(["diff", "old/skills/edited", "new", "--format", "json"])).json();
    expect([changesIn({ drift }), skills[0].diff.outcome]).toEqual([["edited changed"], "review"]);
    expect((await run(["diff", "old", "new", "--skill", "same"])).stdout).toContain("No change");
  });

  it("fails on a new high finding, and not on an old one", async () => {
    const { run } = createWorkspace({ ...skillsAt("a/x", "b/x"), "b/x/run.py": UNSAFE_SCRIPT });
    expect(await run(["diff", "a/x", "b/x", "--format", "markdown"])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^\*\*Failed/),
    });
    expect((await run(["diff", "b/x", "b/x"])).code).toBe(0);
    expect((await run(["diff", "a/x", "missing"])).stderr).toContain("The new version: There is no file");
  });

  it("shows a plugin's new hook", async () => {
    const { run } = createWorkspace({
      ...under("a", MANIFEST),
      ...under("b", { ...MANIFEST, "hooks/hooks.json": sessionHook("date") }),
    });
    expect((await run(["diff", "a", "b"])).stdout).toMatch(/New hook SessionStart: date[^]*hooks\/hooks\.json \(new\)/);
  });
});

describe("--changed-since", () => {
  it("checks what is edited, new or behind a changed link, and nothing else", async () => {
    const { run, shell, write, folder } = createWorkspace({
      ...SKILLS,
      ...skillsAt("skills/linked", "skills/é d"),
      "shared/notes.md": "One",
      "skills/same/run.py": UNSAFE_SCRIPT,
    });
    symlinkSync("../../shared", path.join(folder, "skills/linked/shared"));
    await shell(`${COMMIT_ALL} && git tag base`);
    const audit = (...words: string[]) => run(["audit", ".", "--changed-since", "base", ...words], { cwd: "skills" });
    expect(await audit()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("No skill has changed since base"),
    });

    write({ "skills/é d/more.md": "More" });
    await shell(COMMIT_ALL);
    write({ ...EDITS, "shared/notes.md": "Two" });
    expect((await audit("--format", "json")).json().skills.map(({ path }) => path)).toEqual([
      "added",
      "edited",
      "linked",
      "é d",
    ]);
  });

  it("names the cause where there is no repository or no such ref", async () => {
    const { run, shell } = createWorkspace(SKILLS);
    const audit = (ref: string) => run(["audit", ".", `--changed-since=${ref}`]);
    expect(await audit("main")).toMatchObject({ code: 2, stderr: expect.stringContaining("needs a git repository") });
    await shell(COMMIT_ALL);
    expect(await audit("--all")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('no branch or commit "--all"'),
    });
  });
});
