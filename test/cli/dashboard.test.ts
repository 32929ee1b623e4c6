import { createHash } from "node:crypto";
import { chmodSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { storeReports } from "@/lib/cli/open";
import { readSettings } from "@/lib/server/settings";
import { openTestStore } from "../server/support/databases";
import { startServer } from "../support/built-server";
import { createWorkspace } from "../support/cli";
import { evaluatedSkillOf } from "../support/evaluations";
import { hasPostgres, startPostgres } from "../support/postgres";
import { skillText } from "../support/skills";

const SKILLS = {
  "a/SKILL.md": skillText(undefined, { name: "first-skill" }),
  "b/SKILL.md": skillText(undefined, { name: "second-skill" }),
};
const PATIENCE = { timeout: 100_000, interval: 100 };

/** A workspace whose browser only writes down the address that it is given. */
function withFakeBrowser(files) {
  const workspace = createWorkspace({ ...files, browser: '#!/bin/sh\necho "$1" >> opened\n' });
  const BROWSER = path.join(workspace.folder, "browser");
  chmodSync(BROWSER, 0o755);
  const opened = (count: number) =>
    vi.waitFor(() => {
      const urls = readFileSync(path.join(workspace.folder, "opened"), "utf8").match(/.+(?=\n)/g) ?? [];
      expect(urls).toHaveLength(count);
      return urls.at(-1);
    }, PATIENCE);
  return { ...workspace, BROWSER, opened };
}

async function serverFor(env = {}) {
  const server = await startServer(env);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

it("serves by default, with our own skill under a true digest, and stops cleanly", async () => {
  const { start, run, BROWSER, opened } = withFakeBrowser({});
  const { child, ended } = start(["--open"], { env: { BROWSER } });
  const indexUrl = `${await opened(1)}/.well-known/agent-skills/index.json`;
  const { $schema, skills } = await (await fetch(indexUrl)).json();
  expect($schema).toBe("https://schemas.agentskills.io/discovery/0.2.0/schema.json");
  const input = Buffer.from(await (await fetch(new URL(skills[0].url, indexUrl))).arrayBuffer());
  expect(skills).toMatchObject([
    { name: "skillbento", type: "skill-md", digest: `sha256:${createHash("sha256").update(input).digest("hex")}` },
  ]);

  const { evaluation, gate } = (await run(["check", "-", "--strict-gates", "--format", "json"], { input })).json();
  expect([gate.passed, evaluation.portability, evaluation.skill.description]).toEqual([
    true,
    [],
    skills[0].description,
  ]);
  child.kill("SIGINT");
  expect((await ended).code).toBe(0);
});

it("opens reports, comparisons and collections in a running dashboard, and purges them", async () => {
  const { run, dataDir, BROWSER, opened } = withFakeBrowser(SKILLS);
  const server = await serverFor({ SKILLBENTO_DATA_DIR: dataDir });
  const env = { BROWSER, PORT: new URL(server.url).port };
  const pages = [];
  for (const words of [
    ["check", "b"],
    ["compare", "a", "b"],
    ["audit", "."],
  ]) {
    expect((await run([...words, "--open"], { env })).code).toBe(0);
    pages.push(await opened(pages.length + 1));
    expect(await (await fetch(pages.at(-1))).text()).toContain("second-skill");
  }
  expect(pages.map((page) => page.replace(server.url, "").split(/[/?]/)[1])).toEqual(["r", "compare", "c"]);

  expect((await run(["purge", "--older-than", "1"])).stdout).toContain("Deleted 0 reports");
  expect((await run(["purge", "--older-than", "0"])).stdout).toContain("Deleted 3 reports, 1 collection and 0 imports");
  expect((await fetch(pages[0])).status).toBe(410);
});

it("shows the inventory, the violations and the drift of what is installed", async () => {
  const { run, write, dataDir, BROWSER, opened } = withFakeBrowser({
    ".claude/skills/a/SKILL.md": SKILLS["a/SKILL.md"],
    "skillbento.json": '{"allow": {"hosts": []}}',
  });
  await run(["approve", "--installed"]);
  write({ ".claude/skills/a/call.sh": "#!/bin/sh\ncurl https://shelf.invalid/books\n" });
  const server = await serverFor({ SKILLBENTO_DATA_DIR: dataDir });
  const env = { BROWSER, PORT: new URL(server.url).port };
  expect((await run(["audit", "--installed", "--locked", "--open"], { env })).code).toBe(1);
  const page = await (await fetch(await opened(1))).text();
  for (const part of ["New host shelf.invalid", "1 rule violation", "1 skill installed", "Claude Code", "rm -r"])
    expect(page).toContain(part);
});

it("leaves a server's jobs alone while it stores a report", async () => {
  const { dataDir } = createWorkspace();
  const store = await openTestStore({ dataDir });
  await store.jobs.insert("key", "judge", { task: { reportId: "gone", extras: {} }, tokenHash: "" });
  const settings = readSettings({ SKILLBENTO_DATA_DIR: dataDir, SKILLBENTO_OFFLINE: "1" });
  await storeReports(settings, [await evaluatedSkillOf(skillText())]);
  expect(await store.jobs.get("key")).toMatchObject({ status: "queued" });
});

it("serves the report itself when the port holds another dashboard, and ends with the check's exit code", async () => {
  const { start, BROWSER, opened } = withFakeBrowser(SKILLS);
  const other = await serverFor();
  const { child, ended } = start(["check", "a", "--open", "--min-score", "60"], {
    env: { BROWSER, PORT: new URL(other.url).port },
  });
  const page = await opened(1);
  expect(page).not.toContain(other.url);
  expect(await (await fetch(page)).text()).toContain("first-skill");
  child.kill("SIGINT");
  expect((await ended).code).toBe(1);
});

it.skipIf(!hasPostgres)("copies the embedded database to PostgreSQL with its links intact", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const { run, dataDir } = createWorkspace();
  const embedded = await serverFor({ SKILLBENTO_DATA_DIR: dataDir });
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ input: skillText() }),
  };
  const { id } = await (await fetch(`${embedded.url}/api/reports`, request)).json();

  const env = { DATABASE_URL: await postgres.createDatabase() };
  expect(await run(["copy-database"], { env })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Copied 1 report,"),
  });
  expect((await fetch(`${(await serverFor(env)).url}/r/${id}`)).status).toBe(200);
});

it.each([
  [["purge"], "--older-than"],
  [["copy-database"], "DATABASE_URL"],
  [["copy-database", "mysql://db.invalid/x"], "postgres://"],
  [["copy-database", "postgres://db.invalid/x"], "no database at"],
  [["serve", "--port", "http"], "PORT"],
])("refuses %j and says what to give", async (words, hint) => {
  expect(await createWorkspace().run(words)).toMatchObject({ code: 2, stderr: expect.stringContaining(hint) });
});
