import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { WORKFLOW_FILE, workflowText } from "@/lib/policy/workflow";
import { COMMIT_ALL, createWorkspace, UNSAFE_SCRIPT } from "../support/cli";
import { json } from "../support/plugins";
import { skillNamed, skillsAt } from "../support/sources";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const ACTION = readFileSync(path.join(ROOT, "action.yml"), "utf8");
const auditScriptOf = (steps) =>
  steps.flatMap(({ run = "" }) => (run.includes("skillbento audit") ? run : [])).join("\n");
const INPUTS = { GITHUB_ACTION_PATH: ROOT, TARGET: ".", FAIL_ON: "review", MAX_DROP: "2" };

it("init writes rules that load and the workflow, and overwrites neither", async () => {
  const { run, write, folder } = createWorkspace(skillsAt("a"));
  expect((await run(["init", "--source", "git+https://git.invalid/s.git#abc"])).code).toBe(0);
  const read = (file: string) => readFileSync(path.join(folder, file), "utf8");
  expect(parse(read(WORKFLOW_FILE)).env.SKILLBENTO_SOURCE).toBe("git+https://git.invalid/s.git#abc");
  expect((await run(["audit", ".", "--format", "json"])).json()).toMatchObject({
    passed: true,
    rules: { file: "skillbento.json" },
  });
  write({ "skillbento.json": "{}" });
  expect((await run(["init"])).stdout).toContain("Kept skillbento.json");
  expect(read("skillbento.json")).toBe("{}");
});

describe.each([
  ["workflow", auditScriptOf(parse(workflowText()).jobs.skills.steps)],
  ["action", auditScriptOf(parse(ACTION).runs.steps)],
])("the %s", (_name, script) => {
  async function pullRequest({ isApproved = false } = {}) {
    const workspace = createWorkspace(skillsAt("skills/a"));
    if (isApproved) await workspace.run(["approve", "."]);
    const BASE_SHA = (await workspace.shell(`${COMMIT_ALL} && git rev-parse HEAD`)).stdout.trim();
    return {
      ...workspace,
      judge: () => workspace.shell(script, { env: { ...INPUTS, BASE_SHA, RUNNER_TEMP: workspace.home } }),
    };
  }

  it("passes a pull request that changes no approved skill", async () => {
    const { judge } = await pullRequest({ isApproved: true });
    expect(await judge()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("Nothing has changed since approval"),
    });
  });

  it("lets no pull request accept or exclude its own finding", async () => {
    const { judge, write } = await pullRequest();
    const accept = [{ skill: "a", rule: "shell-injection", reason: "Trust me." }];
    write({ "skills/a/run.py": UNSAFE_SCRIPT, "skillbento.json": json({ accept, exclude: ["skills/a/*.py"] }) });
    expect(await judge()).toMatchObject({ code: 1, stdout: expect.stringContaining("1 new high security finding") });
  });

  it("lets no pull request approve its own change", async () => {
    const { judge, write, run } = await pullRequest({ isApproved: true });
    write({ "skills/a/notes.md": "More." });
    await run(["approve", "."]);
    expect(await judge()).toMatchObject({ code: 1, stdout: expect.stringContaining("changed since approval") });
  });

  it("fails on something new to read first", async () => {
    const { judge, write } = await pullRequest();
    write({ "skills/b/SKILL.md": skillNamed("b", "The state: !`make state`\n") });
    expect((await judge()).code).toBe(1);
  });
});

// actionlint reads an action's metadata through a workflow that uses it, and its scripts only as a workflow's steps.
it.skipIf(spawnSync("actionlint", ["-version"]).error)("the workflow and the action pass actionlint", async () => {
  const { inputs, runs } = parse(ACTION);
  const job = (steps: object[]) => ({ check: { "runs-on": "ubuntu-latest", steps } });
  const typed = Object.fromEntries(Object.keys(inputs).map((name) => [name, { type: "string" }]));
  const { shell } = createWorkspace({
    "action.yml": ACTION,
    [WORKFLOW_FILE]: workflowText(),
    ".github/workflows/uses.yml": stringify({ on: "push", jobs: job([{ uses: "./", with: { "fail-on": "faulty" } }]) }),
    ".github/workflows/steps.yml": stringify({ on: { workflow_call: { inputs: typed } }, jobs: job(runs.steps) }),
  });
  expect(await shell("git init -q && actionlint")).toMatchObject({ code: 0, stdout: "" });
});
