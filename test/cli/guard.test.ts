import { afterAll, beforeAll, expect, it } from "vitest";
import { createWorkspace, UNSAFE_SCRIPT } from "../support/cli";
import { exampleFiles } from "../support/example-files";
import { skillText } from "../support/skills";
import { startStandIns, type StandIns } from "../support/stand-ins/server";

const strong = exampleFiles("strong");
const [, name, description] = /name: (.*)\ndescription: (.*)/.exec(strong["SKILL.md"]);
let standIns: StandIns;

beforeAll(async () => {
  standIns = await startStandIns();
  standIns.github.add("acme/good", strong);
  standIns.github.add("acme/mixed", {
    ...exampleFiles("strong", `skills/${name}`),
    "skills/risky/SKILL.md": skillText(undefined, { name: "risky" }),
    "skills/risky/run.py": UNSAFE_SCRIPT,
  });
  standIns.github.add("acme/opaque", { ...strong, tool: Buffer.from(`\x7fELF${"\0".repeat(200)}`) });
  standIns.skilltester.add({ name, description, utility: 77 });
  standIns.route("slow.example", () => {});
});
afterAll(() => standIns.close());

async function guard(command: string, { files = {}, words = [], env = {} } = {}) {
  const { run, folder } = createWorkspace(files);
  const input = JSON.stringify({
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: { command },
    cwd: folder,
  });
  const { code, stdout } = await run(["guard", ...words], {
    input,
    cwd: "..",
    env: { SKILLBENTO_MIRROR: standIns.url, ...env },
  });
  expect(code).toBe(0);
  return stdout === "" ? null : JSON.parse(stdout);
}

const asks = (reason: string) => ({
  hookSpecificOutput: {
    hookEventName: "PreToolUse",
    permissionDecision: "ask",
    permissionDecisionReason: expect.stringContaining(reason),
  },
});

it("says nothing and fetches nothing for other commands", async () => {
  standIns.requests.length = 0;
  expect([await guard("npm test"), await guard("echo npx skills add acme/good")]).toEqual([null, null]);
  expect(standIns.requests).toEqual([]);
});

it("loads no library to pass another command", async () => {
  const { run, write, folder } = createWorkspace();
  const hooks = `import { statSync, writeSync } from "node:fs";
    export function load(url, context, next) {
      if (url.startsWith("file:")) writeSync(2, statSync(new URL(url)).size + "\\n");
      return next(url, context);
    }`;
  write({
    "hooks.mjs": hooks,
    "register.mjs": 'import { register } from "node:module"; register("./hooks.mjs", import.meta.url);',
  });
  const input = JSON.stringify({ tool_input: { command: "ls skills" } });
  const { stderr } = await run(["guard"], { input, env: { NODE_OPTIONS: `--import ${folder}/register.mjs` } });
  const sizes = stderr.match(/^\d+$/gm).map(Number);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(60_000);
});

it("shows a good skill's verdict and benchmark, and leaves the decision to the user's own permissions", async () => {
  expect(await guard("cd app && npx skills add acme/good -y && rm -r build")).toEqual({
    systemMessage: expect.stringMatching(
      new RegExp(`${name} \\(acme/good\\): (Good|Excellent), \\d+/60[^]*Overall 77`),
    ),
  });
});

it("checks only the named skill, and all of them when none is named", async () => {
  expect(await guard(`npx skills add acme/mixed --skill ${name}`)).toEqual({ systemMessage: expect.any(String) });
  expect(await guard("npx skills add acme/mixed -y")).toEqual(asks("risky (acme/mixed): Reject"));
});

it.each([
  [
    "a rejected skill after a good one",
    "npx skills add acme/good; bash -c 'npx skills add acme/mixed -s risky'",
    "Reject",
  ],
  ["an incomplete scan", "npx skills add acme/opaque", "scan incomplete"],
  ["a source that cannot be fetched", "npx skills add acme/missing", "not checked"],
  ["a source that the shell computes", "npx skills add $SOURCE", "not checked"],
  [
    "a command that installs more than it seems to",
    `npx skills add acme/mixed --skill=${name} -y`,
    "installs every skill",
  ],
  [
    "a clone into the skills folder",
    "git clone https://github.com/acme/opaque ~/.claude/skills/opaque",
    "scan incomplete",
  ],
])("asks the user about %s", async (_case, command, reason) => {
  expect(await guard(command)).toEqual(asks(reason));
});

it("asks the user when it is offline, out of time or wrongly set up", async () => {
  expect(await guard("npx skills add acme/good", { words: ["--offline"] })).toEqual(asks("not checked"));
  expect(await guard("npx skills add https://slow.example", { words: ["--timeout", "0.5"] })).toEqual(
    asks("more than 0.5 seconds"),
  );
  expect(await guard("npx skills add acme/good", { env: { PORT: "none" } })).toEqual(asks("PORT"));
});

it("checks a local folder from the agent's own folder, unless the script moves elsewhere", async () => {
  const files = exampleFiles("strong", "mine");
  expect(await guard("npx skills add ./mine", { files })).toEqual({ systemMessage: expect.stringContaining(name) });
  expect(await guard("cd other && npx skills add ./mine", { files })).toEqual(asks("not checked"));
});

it.each(["", "not json", "null", '{"tool_name":"Read","tool_input":{"file_path":"SKILL.md"}}'])(
  "never blocks on the input %j",
  async (input) => {
    expect(await createWorkspace().run(["guard"], { input })).toMatchObject({ code: 0, stdout: "" });
  },
);
