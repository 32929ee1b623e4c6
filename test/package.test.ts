// What must work wherever the package is installed. `npm run test:package` runs this against real installs.
import { spawnSync } from "node:child_process";
import { tmpdir } from "node:os";
import { afterAll, expect, it } from "vitest";
import { EXAMPLES } from "@/lib/examples/examples";
import { BIN, startServer } from "./support/built-server";
import { skillText } from "./support/skills";

const server = await startServer();
afterAll(() => server.stop());
const get = (path) => fetch(server.url + path);

it("serves a report, with its database, workers, grammars, assets and preview image", async () => {
  const { files } = EXAMPLES.find(({ id }) => id === "unsafe");
  const created = await fetch(`${server.url}/api/reports`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ files }),
  });
  expect(created.status).toBe(201);
  const { id, evaluation } = await created.json();
  expect(evaluation.security.findings.map(({ foundBy }) => foundBy)).toContain("syntax-tree");

  const html = await (await get(`/r/${id}`)).text();
  expect(html).toContain("tidy-imports");
  const assets = [html, await (await get("/rules")).text()].flatMap((page) => {
    const found = [...new Set(page.match(/\/(?:_next\/static|assets)\/[\w/.%-]+\.(?:js|css|woff2)/g))];
    expect(found).not.toEqual([]);
    return found;
  });
  for (const path of [
    ...assets,
    `/r/${id}/source?view=preview`,
    `/r/${id}/badge.svg`,
    "/.well-known/agent-skills/index.json",
  ]) {
    expect([path, (await get(path)).status]).toEqual([path, 200]);
  }
  const image = Buffer.from(await (await get(`/r/${id}/preview.png`)).arrayBuffer());
  expect([image.toString("latin1", 1, 4), image.readUInt32BE(16)]).toEqual(["PNG", 1200]);
});

it("prints nothing but its address and JSON log lines", async () => {
  await get("/rules");
  const lines = server.stdout().split("\n").slice(0, -1);
  expect(lines.filter((line) => !line.startsWith('{"'))).toEqual([expect.stringContaining(server.url)]);
});

it("checks a skill from the command line", () => {
  const options = { cwd: tmpdir(), input: skillText(), encoding: "utf8" };
  const { status, stdout } = spawnSync(process.execPath, [BIN, "check", "-", "--offline", "--format", "json"], options);
  expect([status, JSON.parse(stdout).evaluation.skill.name]).toEqual([0, "sample-skill"]);
});
