// What must work wherever the package is installed. `npm run test:package` runs this against real installs.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { EXAMPLES } from "@/lib/examples/examples";
import { BIN, startServer } from "./support/built-server";
import { skillText } from "./support/skills";

const PACKAGE = resolve(realpathSync(BIN), "../..");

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
    const found = [...new Set(page.match(/\/(?:_next\/static|fonts)\/[\w/.%-]+\.(?:js|css|woff2)/g))];
    expect(found).not.toEqual([]);
    return found;
  });
  for (const path of [
    ...assets,
    `/r/${id}/source?view=preview`,
    `/r/${id}/badge.svg`,
    "/icon.svg",
    "/illustrations/minimal.svg",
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

const PROGRAM = `
import { audit, check, compare, type Evaluation } from "skillbento";

const { evaluation, bento } = await check("./shelf", { offline: true, environment: "web" });
const level: Evaluation["answer"]["level"] = evaluation.answer.level;
const { skills } = await audit("./shelf", { offline: true });
const { comparison } = await compare(["./shelf", "./shelf/SKILL.md"], { offline: true });
console.log(JSON.stringify([typeof level, bento.meta.skillName, skills.length, comparison.labels.length]));

// @ts-expect-error There is no such mode.
export const mistake = () => check("./shelf", { mode: "quick" });
// @ts-expect-error A level is text.
export const count: number = evaluation.answer.level;
`;

it("is a library whose types compile in another project", () => {
  const project = mkdtempSync(join(tmpdir(), "skillbento-program-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const folder of ["node_modules", "shelf"]) mkdirSync(join(project, folder));
  symlinkSync(PACKAGE, join(project, "node_modules/skillbento"), "junction");
  writeFileSync(join(project, "shelf/SKILL.md"), skillText());
  writeFileSync(join(project, "program.mts"), PROGRAM);
  const node = (...words) => spawnSync(process.execPath, words, { cwd: project, encoding: "utf8" });

  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  expect(node(tsc, "--strict", "--module", "nodenext", "program.mts")).toMatchObject({ status: 0, stdout: "" });
  expect(node("program.mjs")).toMatchObject({ status: 0, stdout: '["string","sample-skill",1,2]\n', stderr: "" });
});

it("carries the licences of what is compiled in", () => {
  expect(readFileSync(join(PACKAGE, "dist/THIRD-PARTY-NOTICES.txt"), "utf8")).toMatch(/^zod [\d.]+ \(MIT\)$/m);
});
