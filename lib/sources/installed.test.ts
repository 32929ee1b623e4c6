import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { createWorkspace } from "@/test/support/cli";
import { json, MANIFEST } from "@/test/support/plugins";
import { contentOf, skillText } from "@/test/support/skills";
import { pathsOf, skillsAt } from "@/test/support/sources";
import { findInstalledSkills } from "./installed";
import { asInstalled } from "./installed/as-installed";
import { parseSource } from "./parse-source";

function computerWith(inHome = {}, inProject = {}) {
  const { home, folder, write } = createWorkspace(inProject);
  write(inHome, home);
  const link = (from: string, to: string) => {
    mkdirSync(path.dirname(path.join(home, from)), { recursive: true });
    symlinkSync(path.join(home, to), path.join(home, from));
  };
  const find = (env = {}, below = "") => findInstalledSkills({ home, cwd: path.join(folder, below), env });
  return { home, folder, write, link, find };
}

it("follows CLAUDE_CONFIG_DIR and CODEX_HOME", async () => {
  const { find, home } = computerWith(skillsAt("work/claude/skills/a", "work/codex/skills/b", ".claude/skills/old"));
  const env = { CLAUDE_CONFIG_DIR: path.join(home, "work/claude"), CODEX_HOME: "~/work/codex" };
  const agents = Object.fromEntries((await find(env)).installations.map(({ name, agents }) => [name, agents]));
  expect(agents).toEqual({ a: ["Claude Code"], b: ["Codex"], old: [] });
});

it("finds project folders above and below the working folder, but not in dependencies", async () => {
  const folders = [".claude/skills/top", "apps/.agents/skills/here", "apps/web/.claude/skills/below"];
  const others = ["apps/node_modules/x/.claude/skills/dependency", "docs/.claude/skills/beside", "apps/skills/own"];
  const { skills } = await computerWith({}, { ...skillsAt(...folders, ...others), ".git/HEAD": "" }).find({}, "apps");
  expect(pathsOf(skills)).toEqual(["../.claude/skills/top", ".agents/skills/here", "web/.claude/skills/below"]);
});

describe("a folder that several agents reach", () => {
  it("is listed once, with each agent that is set up and each link", async () => {
    const { find, link, home } = computerWith({ ...skillsAt(".agents/skills/a"), ".cursor/mcp.json": "{}" });
    link(".claude/skills/a", ".agents/skills/a");
    expect((await find()).installations).toEqual([
      {
        kind: "skill",
        name: "a",
        path: "~/.agents/skills/a",
        scope: "user",
        agents: ["Codex", "Cursor", "Claude Code"],
        links: ["~/.claude/skills/a"],
        remove: `rm -r '${home}/.agents/skills/a' '${home}/.claude/skills/a'`,
      },
    ]);
  });

  it("is removed once where a whole folder of skills is a link", async () => {
    const { find, link, home } = computerWith(skillsAt(".agents/skills/a"));
    link(".claude/skills", ".agents/skills");
    expect((await find()).installations).toMatchObject([
      { agents: ["Codex", "Claude Code"], remove: `rm -r '${home}/.agents/skills/a'` },
    ]);
  });

  it("loses only the link where the skill is a checkout elsewhere", async () => {
    const { find, link, home } = computerWith(skillsAt("code/a", "code/a/inner"));
    link(".claude/skills/a", "code/a");
    expect((await find()).installations).toMatchObject([
      { name: "a", agents: ["Claude Code"], remove: `rm -r '${home}/.claude/skills/a'` },
      { name: "inner", agents: [], remove: undefined },
    ]);
  });
});

describe("what installers recorded", () => {
  const GH_FIELDS =
    "metadata:\n    github-path: skills/a\n    github-ref: refs/tags/v2\n    github-repo: https://github.com/acme/skills\n";
  const BY_GH = `---\ndescription: Sorts a book list by author. Use when cataloguing a shelf.\n${GH_FIELDS}name: a\n---\nBody\n`;

  it("gives the source, the version and an update that can be fetched", async () => {
    const locked = { source: "acme/skills", sourceType: "github", ref: "v2", skillPath: "skills/a/SKILL.md" };
    const { installations, records } = await computerWith({
      ...skillsAt(".agents/skills/my-tool", ".openclaw/workspace/skills/@acme/claw"),
      "state/skills/.skill-lock.json": json({
        skills: { "My Tool": { ...locked, skillFolderHash: "0123456789" }, odd: 3 },
      }),
      ".openclaw/workspace/skills/@acme/claw/.clawhub/origin.json": json({
        registry: "https://clawhub.ai",
        slug: "claw",
        ownerHandle: "acme",
        installedVersion: "1.2.0",
      }),
      ".copilot/skills/a/SKILL.md": BY_GH,
    }).find({ XDG_STATE_HOME: "~/state" });
    expect(installations.map(({ installer, source, version }) => [installer, source, version])).toEqual([
      ["skills", "acme/skills", "v2 (0123456)"],
      ["gh", "acme/skills", "v2"],
      ["clawhub", "https://clawhub.ai/acme/claw", "1.2.0"],
    ]);
    expect([...records.values()].map(({ update }) => parseSource(update))).toMatchObject([
      { host: "github", repo: "skills", path: "skills/a", ref: "v2", skills: ["My Tool"] },
      { host: "github", repo: "skills", path: "skills/a" },
      { host: "clawhub", owner: "acme", skills: ["claw"] },
    ]);
  });

  it("believes a lock file over what a skill says of itself, and shows no token", async () => {
    const entry = { source: "other", sourceType: "git", sourceUrl: "https://me:secret@git.invalid/other.git" };
    const { installations } = await computerWith({
      ".agents/skills/a/SKILL.md": BY_GH,
      ".agents/.skill-lock.json": json({ skills: { a: entry } }),
    }).find();
    expect(installations[0].source).toBe("https://git.invalid/other.git");
  });

  it("says when a lock file cannot be read", async () => {
    const { origin } = await computerWith({ ...skillsAt(".agents/skills/a"), ".agents/.skill-lock.json": "{" }).find();
    expect(origin.notes).toMatchObject([{ message: expect.stringContaining("~/.agents/.skill-lock.json") }]);
  });

  it("lists the installed version of a plugin and not the one that it replaced", async () => {
    const cache = ".claude/plugins/cache/market/tides";
    const { find, write, home } = computerWith({
      ...skillsAt(`${cache}/1/skills/a`, `${cache}/2/skills/a`),
      [`${cache}/2/.claude-plugin/plugin.json`]: Object.values(MANIFEST)[0],
      ".claude/settings.json": json({ enabledPlugins: { "tides@market": false } }),
    });
    const install = { scope: "project", version: "2", installPath: path.join(home, cache, "2") };
    write({ ".claude/plugins/installed_plugins.json": json({ plugins: { "tides@market": [install] } }) }, home);
    expect(await find()).toMatchObject({
      plugins: [{ name: "tides", path: `~/${cache}/2` }],
      installations: [{ scope: "plugin", agents: [], remove: "claude plugin uninstall tides@market --scope project" }],
    });
  });

  it("takes gh's own rewriting of the frontmatter for no change", () => {
    const packaged = (text: string) => ({ ...contentOf(text), path: "", origin: undefined });
    const afterUpdate = (body: string) =>
      String(
        asInstalled(packaged(skillText(body, { name: "a" })), packaged(BY_GH), { installer: "gh" }).files[0].bytes,
      );
    expect(afterUpdate("Body\n")).toBe(BY_GH);
    expect(afterUpdate("Another body\n")).toContain("Another body");
  });
});
