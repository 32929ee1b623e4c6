import { afterAll, beforeAll, expect, it } from "vitest";
import { NOT_TESTED_MESSAGE, OLDER_VERSION_MESSAGE } from "@/lib/model/benchmark-messages";
import { createWorkspace } from "../support/cli";
import { skillText } from "../support/skills";
import { startStandIns, type StandIns } from "../support/stand-ins/server";

const PLAIN = { "plain/SKILL.md": skillText() };
const JSON_FORMAT = ["--format", "json"];
const description = "Sorts a book list by author. Use when cataloguing a shelf.";
const COMMAND = "npx skills add acme/skills --skill books";
let standIns: StandIns;
let env: Record<string, string>;

beforeAll(async () => {
  standIns = await startStandIns();
  env = { SKILLBENTO_MIRROR: standIns.url };
  const skill = (name: string, ending = "") => ({
    [`skills/${name}/SKILL.md`]: skillText(undefined, { name, description: description + ending }),
  });
  standIns.github.add("acme/skills", {
    ...skill("books"),
    ...skill("newer", " Also by title."),
    ...skill("untested"),
  });
  standIns.skilltester.add(
    ...["books", "newer", "sample-skill"].map((name) => ({ name, description, utility: 71.5, summary: "Useful." })),
  );
});
afterAll(() => standIns.close());

it("checks an install command, quoted or not, at its commit", async () => {
  const { run } = createWorkspace();
  for (const words of [[COMMAND], COMMAND.split(" ")]) {
    const { evaluation } = (await run(["check", ...words, ...JSON_FORMAT], { env })).json();
    expect(evaluation).toMatchObject({
      skill: { name: "books", commit: standIns.github.get("acme/skills").head },
      benchmark: { status: "verified" },
    });
  }
});

it("discloses a local skill's name only with --lookup, and nothing with --offline", async () => {
  const { run } = createWorkspace(PLAIN);
  standIns.requests.length = 0;
  await run(["check", "plain"], { env });
  await run(["check", "plain", "--lookup", "--offline"], { env });
  expect(standIns.requests).toEqual([]);
  expect((await run(["check", "plain", "--lookup"], { env })).stdout).toContain("Overall 71.5");
});

it("prints the short summary for lookup", async () => {
  const { run } = createWorkspace();
  const summary =
    "\n\nOverall Evaluation\n- Score: 71.5\n- Summary: Useful.\n\nScore Breakdown\n- Utility: 71.5\n- Security: 88.9\n";
  expect(await run(["lookup", COMMAND], { env })).toMatchObject({
    code: 0,
    stdout: `SkillTester Benchmark Result: books${summary}`,
  });
  expect((await run(["lookup", "acme/skills@newer"], { env })).stdout).toBe(
    `${OLDER_VERSION_MESSAGE}\n\nSkillTester Benchmark Result: newer${summary}`,
  );
});

it("prints the fixed message alone for a miss, and the cause on stderr", async () => {
  const { run } = createWorkspace();
  const stdout = `${NOT_TESTED_MESSAGE}\n`;
  expect(await run(["lookup", "acme/skills@untested"], { env })).toMatchObject({
    code: 0,
    stdout,
    stderr: expect.stringContaining("no tested skill"),
  });
  expect(await run(["lookup", "acme/skills@missing"], { env })).toMatchObject({
    code: 2,
    stdout,
    stderr: expect.stringContaining("missing"),
  });
});

it("audits a repository with its benchmarks", async () => {
  const { skills } = (
    await createWorkspace().run(["audit", "https://github.com/acme/skills", ...JSON_FORMAT], { env })
  ).json();
  expect(skills.map(({ evaluation }) => evaluation.benchmark.status)).toEqual([
    "verified",
    "older-version",
    "not-tested",
  ]);
});
