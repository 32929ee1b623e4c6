import { expect, it } from "vitest";
import { bentoSchema } from "@/lib/bento/schema";
import { LIMITS } from "@/lib/model/limits";
import { createWorkspace, UNSAFE_SCRIPT } from "../support/cli";
import { skillText } from "../support/skills";

const skill = (folder: string, name = folder) => ({ [`${folder}/SKILL.md`]: skillText(undefined, { name }) });
const many = (length: number) =>
  Object.assign({}, ...Array.from({ length }, (_, index) => skill(`skill-${100 + index}`)));
const MIXED = {
  ...skill("fine"),
  ...skill("risky"),
  "risky/run.py": UNSAFE_SCRIPT,
  "huge/SKILL.md": skillText("x".repeat(LIMITS.mainFileBytes)),
};

it("has one JSON entry for each skill, and one that cannot be read stops no other", async () => {
  const { code, json } = await createWorkspace(MIXED).run(["audit", ".", "--format", "json"]);
  expect(code).toBe(1);
  expect(json()).toMatchObject({
    passed: false,
    skills: [
      { path: "fine", gate: { passed: true } },
      { path: "huge", error: { message: expect.stringContaining("2 MB") } },
      { path: "risky", evaluation: { verdict: "reject" }, gate: { passed: false } },
    ],
  });
});

it("marks failures in the table and says where they are", async () => {
  const { stdout } = await createWorkspace(MIXED).run(["audit", "."]);
  expect(stdout).toMatch(/^ {2}fine +No objection found +\d+\/60 /m);
  expect(stdout).toMatch(/^✗ risky +Read this first .* 1 high$/m);
  expect(stdout).toContain("at risky/run.py:3");
  expect(stdout).toMatch(/✗ Failed {2}2 of 3 skills\.\n$/);
});

it("gives Markdown, Bento and SARIF for a collection", async () => {
  const { run } = createWorkspace(MIXED);
  expect((await run(["audit", ".", "--format", "markdown"])).stdout).toMatch(/\| risky \| risky \| Read this first \|/);
  expect(bentoSchema.parse((await run(["audit", ".", "--format", "bento"])).json()).summary.oneLiner).toContain(
    "3 skills",
  );
  const [{ invocations }] = (await run(["audit", ".", "--format", "sarif"])).json().runs;
  expect(invocations[0]).toMatchObject({
    executionSuccessful: false,
    toolExecutionNotifications: [{ level: "error" }],
  });
});

it("could not run when no skill could be read", async () => {
  expect((await createWorkspace(MIXED).run(["audit", "huge"])).code).toBe(2);
});

it("writes large JSON whole and in order to a slow reader", async () => {
  const files = many(60);
  const { stdout, json } = await createWorkspace(files).shell("skillbento audit . --format json | (sleep 2; cat)");
  expect(stdout.length).toBeGreaterThan(500_000);
  expect(json().skills.map(({ path }) => `${path}/SKILL.md`)).toEqual(Object.keys(files));
});

it("is quiet when the reader leaves early, and still gives the true exit code", async () => {
  const { shell } = createWorkspace({ ...many(30), "zz/SKILL.md": "broken" });
  const { code, stdout, stderr } = await shell("skillbento audit . --format json | head -c 1");
  expect({ code, stdout, stderr: stderr.replace(/^….*\n/gm, "") }).toEqual({ code: 1, stdout: "{", stderr: "" });
});

it("finds the installed skills of this user and this project", async () => {
  const { run, write, home } = createWorkspace({
    ...skill(".agents/skills/local", "local"),
    ...skill("not-installed"),
  });
  write({ ...skill(".claude/skills/notes", "notes"), ...skill(".codex/skills/notes", "notes") }, home);
  const { skills } = (await run(["audit", "--installed", "--format", "json"])).json();
  expect(skills.map(({ path }) => path).sort()).toEqual([
    ".agents/skills/local",
    "~/.claude/skills/notes",
    "~/.codex/skills/notes",
  ]);
  expect((await run(["audit", "--installed"])).stdout).toContain("2 identical copies");
});

it("could not run when nothing is installed", async () => {
  expect(await createWorkspace().run(["audit", "--installed"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("No installed skills"),
  });
});
