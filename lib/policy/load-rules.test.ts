import { expect, it } from "vitest";
import { createWorkspace } from "@/test/support/cli";
import { loadGuardRules, loadRules } from "./load-rules";

const ACCEPT = [{ skill: "café", rule: "shell-injection", reason: "Fixed input." }];
const RULES = { failOn: "review", exclude: ["test"], allow: { hosts: ["example.com"] }, accept: ACCEPT };
const TEXT = JSON.stringify(RULES, null, 2);

const load = (content: string | Uint8Array) =>
  loadRules({ cwd: createWorkspace({ "skillbento.json": content }).folder });

it.each([
  ["as it is", TEXT],
  ["with a byte order mark and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
  ["as UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["with a comment and a trailing comma", `// Ours\n${TEXT.replace(/\n}$/, ",\n}")}`],
])("reads the file %s", async (_form, content) => {
  expect(await load(content)).toEqual({ ...RULES, file: "skillbento.json" });
});

it.each([
  ["", "is empty"],
  ['{\n  "failOn": review\n}', "line 2"],
  ["[]", "must be an object"],
  ["<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> main", "merge conflict"],
  ['{"failon": "review"}', "failon is not a known field"],
  ['{"failOn": "high"}', "failOn must be review or faulty"],
  ['{"exclude": "test"}', "exclude must be a list"],
  ['{"allow": {"host": []}}', "allow.host is not a known field"],
  ['{"allow": {"hosts": ["example.com/api"]}}', "allow.hosts[0] must be a host"],
  ['{"allow": {"needs": ["files", "root"]}}', "allow.needs[1] must be shell or files"],
  ['{"accept": [{"skill": "a", "rule": "b"}]}', "accept[0].reason is missing"],
  ['{"accept": [{"skill": "a", "rule": "b", "reason": " "}]}', "accept[0].reason must not be empty"],
  [
    '{"accept": [{"skill": "a", "rule": "b", "reason": "c", "expires": "2030-02-30"}]}',
    "accept[0].expires must be a date",
  ],
])("refuses %j and says that %s", async (content, cause) => {
  await expect(load(content)).rejects.toMatchObject({ code: "invalid-rules", message: expect.stringContaining(cause) });
});

it("needs no file in the working folder, but does need the one that --config names", async () => {
  const cwd = createWorkspace().folder;
  expect(await loadRules({ cwd })).toEqual({});
  await expect(loadRules({ cwd, config: "rules.json" })).rejects.toThrow(/^rules\.json cannot be read/);
});

it("gives the guard excuses only from --config", async () => {
  const cwd = createWorkspace({ "skillbento.json": TEXT }).folder;
  expect(await loadGuardRules({ cwd })).toEqual({ failOn: "review", allow: RULES.allow, file: "skillbento.json" });
  expect(await loadGuardRules({ cwd, config: "skillbento.json" })).toMatchObject(RULES);
});
