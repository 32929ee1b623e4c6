import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { findInstalledSkills } from "@/lib/sources/installed";
import { createWorkspace } from "../support/cli";
import { json } from "../support/plugins";
import { pathsOf, skillsAt } from "../support/sources";

const { SKILLBENTO_TEST_NODE: node, SKILLBENTO_TEST_INSTALLER: installer } = process.env;

it("looks in every folder that the installer names", async () => {
  const source = readFileSync(path.join(installer, "../../dist/cli.mjs"), "utf8");
  const inProject = new Set([...source.matchAll(/\bskillsDir: "([^"]+)"/g)].map(([, folder]) => `${folder}/a`));
  const inHome = new Set(
    [...source.matchAll(/globalSkillsDir: join\((\w+?)(?:Home)?, ([^)]+)\)/g)].map(([, base, rest]) =>
      path.posix.join(base === "home" ? "" : `.${base}`, ...JSON.parse(`[${rest}]`), "a"),
    ),
  );
  expect(Math.min(inProject.size, inHome.size)).toBeGreaterThan(45);
  const lock = { "skills-lock.json": json({ version: 1, skills: { a: { source: "acme/skills" } } }) };
  const { home, folder, write } = createWorkspace({ ...skillsAt(...inProject), ...lock });
  write(skillsAt(...inHome), home);
  const { skills } = await findInstalledSkills({ home, cwd: folder });
  expect(pathsOf(skills).sort()).toEqual([...inProject, ...[...inHome].map((each) => `~/${each}`)].sort());
});

it.each([
  ["user", "--global"],
  ["project", ""],
])("lists a %s skill once, and its command removes it for every agent", async (scope, flag) => {
  const { shell, home, folder } = createWorkspace(skillsAt("upstream/a"));
  const env = { DO_NOT_TRACK: "1", DISABLE_TELEMETRY: "1" };
  const run = (command: string) => shell(`npx() { shift; "${node}" "${installer}" "$@" --yes; }\n${command}`, { env });
  await run(`npx skills add ./upstream --agent codex claude-code ${flag}`);
  const { installations } = await findInstalledSkills({ home, cwd: folder });
  expect(installations).toMatchObject([
    { scope, agents: ["Codex", "Claude Code"], source: path.join(folder, "upstream") },
  ]);

  await run(installations[0].remove);
  const folders = [".agents/skills", ".claude/skills"].map((each) => path.join(flag ? home : folder, each));
  expect(folders.filter(existsSync).flatMap((each) => readdirSync(each))).toEqual([]);
});
