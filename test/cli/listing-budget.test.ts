import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { createWorkspace } from "../support/cli";

const CASES = readFileSync(new URL("../cases/faults.jsonl", import.meta.url), "utf8")
  .split("\n")
  .filter(Boolean)
  .map((line) => JSON.parse(line))
  .filter(({ kind }) => kind === "listing-budget");

it.each(CASES)("warns in the case $id, without failing", async ({ files, expect: { skills } }) => {
  const { code, stdout } = await createWorkspace(files).run(["audit", "."]);
  expect(code).toBe(0);
  expect(stdout.replace(/\s+/g, " ")).toMatch(
    new RegExp(`of ${skills.length} skills take .* Claude Code's listing budget of about 8,000`),
  );
});

it("charges an agent only for what it loads, against the budget that the user has set", async () => {
  const { run, write, home } = createWorkspace();
  const entries = Object.entries<string>(CASES[0].files);
  const install = (folder: string, files) => write(Object.fromEntries(files), `${home}/${folder}/skills`);
  const agentsOver = async (env = {}) =>
    (await run(["audit", "--installed", "--format", "json"], { env })).json().listingBudget.map(({ agent }) => agent);

  install(".codex", entries);
  install(".claude", entries.slice(0, 3));
  expect(await agentsOver()).toEqual([]);
  expect(await agentsOver({ SLASH_COMMAND_TOOL_CHAR_BUDGET: "1000" })).toEqual(["Claude Code"]);
  install(".claude", entries);
  expect(await agentsOver()).toEqual(["Claude Code"]);
  write({ ".claude/settings.json": '{"skillListingBudgetFraction": 0.05}' }, home);
  expect(await agentsOver()).toEqual([]);
});
