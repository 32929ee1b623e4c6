import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { isSkillbentoError } from "@/lib/model/errors";
import { createWorkspace } from "../support/cli";
import { noteText, setUpSources } from "../support/sources";
import { HEADERS, LAYOUTS, skillAt } from "./layouts";

// Runs the real `skills` installer on local folders, in a scratch home and with its telemetry off.

const { SKILLBENTO_TEST_NODE: node, SKILLBENTO_TEST_INSTALLER: installer, SKILLBENTO_TEST_SEED } = process.env;
const RANDOM_LAYOUTS = Number(process.env.SKILLBENTO_TEST_LAYOUTS ?? 60);
const world = setUpSources();

/** The source folders of what the installer really installs. */
async function install(files, flags: string[]): Promise<string[]> {
  const workspace = createWorkspace();
  const repository = path.join(workspace.home, "sea");
  workspace.write(files, repository);
  const words = [node, installer, "add", repository, ...flags, "--agent", "claude-code", "--copy", "--yes"];
  const env = { DISABLE_TELEMETRY: "1", DO_NOT_TRACK: "1" };
  const { code, stdout } = await workspace.shell(words.map((word) => `'${word}'`).join(" "), { env });
  if (code !== 0) expect(stdout).toMatch(/No (?:valid|matching) skills found/);
  const target = path.join(workspace.folder, ".claude/skills");
  return (existsSync(target) ? readdirSync(target) : [])
    .map((name) => /^Folder: \/(.*)$/m.exec(readFileSync(path.join(target, name, "SKILL.md"), "utf8"))[1])
    .sort();
}

/** The folders that a report says would be installed. */
async function reported(command: string): Promise<string[]> {
  try {
    const skills = await Promise.all((await world.find(command)).skills.map((skill) => skill.load()));
    return skills.flatMap((skill) => (/would fail/.test(noteText(skill)) ? [] : skill.path)).sort();
  } catch (error) {
    if (isSkillbentoError(error) && ["skill-not-found", "no-skill"].includes(error.code)) return [];
    throw error;
  }
}

it.each(LAYOUTS)("installs what is recorded for $title", async ({ files, flags, installs }) => {
  expect(await install(files, flags)).toEqual(installs);
});

const PARENTS = ["", "skills", "skills/.curated", "skills/x/y", "skills/dist", ".agents/skills", ".cursor/skills"];
const folders = fc
  .tuple(
    fc.constantFrom(...PARENTS, "lib", "p/skills", "p/own", "a", "a/b/c/d"),
    fc.constantFrom("a", "a-b", "b", "dist"),
  )
  .map((parts) => parts.filter(Boolean).join("/"));
const skills = fc.record({
  folder: fc.oneof({ arbitrary: folders, weight: 12 }, { arbitrary: fc.constant(""), weight: 1 }),
  name: fc.constantFrom("tides", "moon", "wind"),
  header: fc.oneof(fc.constant(HEADERS.plain), fc.constantFrom(...Object.values(HEADERS))),
});
const manifests = fc.subarray([
  { "skills-lock.json": JSON.stringify({ version: 1, skills: { moon: { source: "acme/moon" } } }) },
  { ".claude-plugin/plugin.json": JSON.stringify({ skills: ["./lib/a/"] }) },
  { ".claude-plugin/marketplace.json": JSON.stringify({ plugins: [{ source: "./p/", skills: ["./own/b"] }] }) },
]);
const layouts = fc.record({
  files: fc
    .tuple(fc.array(skills, { minLength: 2, maxLength: 7, size: "max" }), manifests)
    .map(([all, extra]) =>
      Object.assign({}, ...all.map((each) => skillAt(each.folder, each.header(each.name))), ...extra),
    ),
  flags: fc.constantFrom([], ["--skill", "tides"], ["--skill", "MOON", "wind"], ["--full-depth"]),
});
const seed = Number(SKILLBENTO_TEST_SEED ?? 1);

it.each(fc.sample(layouts, { numRuns: RANDOM_LAYOUTS, seed }))(
  "agrees on random layout %#",
  async ({ files, flags }) => {
    world.hosts.github.add("acme/sea", files);
    const command = ["npx skills add acme/sea", ...flags].join(" ");
    const installed = await install(files, flags);
    expect(await reported(command), JSON.stringify({ flags, files }, null, 1)).toEqual(installed);
    if (installed.length > 0)
      expect(await world.paths(command, "installable")).toEqual(expect.arrayContaining(installed));
  },
);
