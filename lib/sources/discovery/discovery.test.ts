import { describe, expect, it } from "vitest";
import { tarGzOf } from "@/test/support/archives";
import {
  noteCodes,
  noteText,
  pathsOf,
  refusal,
  skillNamed,
  skillsAt,
  textOf,
  setUpSources,
} from "@/test/support/sources";
import { chooseSkill } from "../choose-skill";

const world = setUpSources();
const ADD = "npx skills add acme/skills";
const LINK = "https://github.com/acme/skills";
const add = (files) => world.hosts.github.add("acme/skills", files);
const internal = (name) => `---\nname: ${name}\ndescription: Hidden.\nmetadata:\n  internal: true\n---\n`;
const INVALID = "---\nname: broken\ndescription: Sorts: badly\n---\n";

describe("npx skills add", () => {
  it("searches the usual places in its order", async () => {
    const found = ["top", "skills/.curated/c", "skills/a", "skills/x/y/deep", ".agents/skills/d", ".claude/skills/e"];
    const missed = ["skills/a/nested", "skills/x/y/z/deeper", ".cursor/skills/f", "docs/more/g", "skills/dist/h"];
    add(skillsAt(...found, ...missed));
    expect(await world.paths(ADD)).toEqual(found);
    expect(await world.paths(`${ADD} --full-depth`)).toEqual([
      ...found,
      ".cursor/skills/f",
      "docs/more/g",
      "skills/a/nested",
      "skills/x/y/z/deeper",
    ]);
    expect(await world.paths(ADD, "all")).toHaveLength(11);
  });

  it("takes the first of a name, and shows what it shadows", async () => {
    add(skillsAt("skills/pdf", "pdf", ".claude/skills/pdf"));
    const skill = await world.load(`${ADD} -s PDF`);
    expect(skill.path).toBe("pdf");
    expect(noteText(skill)).toMatch(/shadowed.*"skills\/pdf", "\.claude\/skills\/pdf"/);
  });

  it("matches the frontmatter's name before the folder's", async () => {
    add({ "skills/pdf/SKILL.md": skillNamed("paper"), "skills/other/SKILL.md": skillNamed("pdf") });
    expect((await world.load(`${ADD} -s pdf`)).path).toBe("skills/other");
  });

  it("stops at a root skill", async () => {
    add({ "SKILL.md": skillNamed("kit"), ...skillsAt("skills/pdf") });
    const root = await world.load(ADD);
    expect(root).toMatchObject({ path: "", folderName: null });
    expect([pathsOf(root.files), noteCodes(root)]).toEqual([["SKILL.md", "skills/pdf/SKILL.md"], ["nested-skills"]]);
    expect(noteText(await world.load(`${ADD} -s pdf`))).toMatch(/would fail/);
    expect(noteText(await world.load(`${ADD} -s pdf --full-depth`))).toBe("");
  });

  it.each([
    [{ "skills/pdf/SKILL.md": skillNamed("paper") }, "pdf", /its name is "paper"/],
    [skillsAt("skills/a", "docs/more/pdf"), "pdf", /does not look where/],
    [{ "skills/broken/SKILL.md": INVALID }, "broken", /not valid YAML/],
    [{ "skills/pdf/skill.md": skillNamed("pdf") }, "pdf", /not spelled SKILL\.md/],
  ])("still finds a skill that the command would miss, and says why (%#)", async (files, name, cause) => {
    add(files);
    const skill = await world.load(`${ADD} --skill ${name}`);
    expect(noteCodes(skill)).toEqual(["command-differs"]);
    expect(noteText(skill)).toMatch(cause);
  });

  it("searches five folders deep only when the usual places are empty", async () => {
    add(skillsAt("a/b/c/d/five", "a/b/c/d/e/six", "node_modules/x/skill"));
    expect(await world.paths(ADD)).toEqual(["a/b/c/d/five"]);
  });

  it("leaves out internal, vendored and invalid skills, but installs an internal one by name", async () => {
    const lock = JSON.stringify({ version: 1, skills: { theirs: {} } });
    const others = {
      "skills/secret/SKILL.md": internal("secret"),
      "skills/broken/SKILL.md": INVALID,
      "skills-lock.json": lock,
    };
    add({ ...skillsAt("skills/pdf", ".agents/skills/theirs"), ...others });
    const listing = await world.find(`${ADD} --all`);
    expect([pathsOf(listing.skills), noteCodes(listing)]).toEqual([["skills/pdf"], ["invalid-skills-skipped"]]);
    expect(noteText(await world.load(`${ADD} -s secret`))).toBe("");
  });

  it("searches plugin folders, undeclared siblings included", async () => {
    const plugins = [
      { name: "a", source: "./a", skills: ["./extra/one"] },
      { name: "b", source: "b" },
    ];
    add({
      ".claude-plugin/marketplace.json": JSON.stringify({ metadata: { pluginRoot: "./plugins" }, plugins }),
      ...skillsAt("plugins/a/extra/one", "plugins/a/extra/two", "plugins/a/skills/three", "plugins/b/skills/four"),
    });
    expect(await world.paths(ADD)).toEqual(["plugins/a/extra/one", "plugins/a/extra/two", "plugins/a/skills/three"]);
  });

  it("follows a linked container or subpath, but does not count a linked folder twice", async () => {
    add({
      ...skillsAt("lib/all/pdf"),
      skills: { link: "lib/all" },
      ".claude/skills/pdf": { link: "../../lib/all/pdf" },
    });
    for (const input of [ADD, `${ADD}/.claude/skills/pdf`]) {
      expect(await world.load(input)).toMatchObject({ path: "lib/all/pdf", origin: { notes: [] } });
    }
    expect(await world.paths(ADD, "all")).toEqual(["lib/all/pdf"]);
  });

  it("says when a branch's slash or a download's size would stop the real command", async () => {
    add({}).push(skillsAt("pdf"), "feature/x");
    expect(noteText(await world.load(`npx skills add ${LINK}/tree/feature/x/pdf`))).toMatch(/first slash/);
    const files = Object.fromEntries(Array.from({ length: 1_000 }, (_, index) => [`docs/${index}`, ""]));
    world.hosts.file("https://site.invalid/a.tgz", tarGzOf({ ...files, ...skillsAt("pdf") }));
    expect(noteText(await world.load("npx skills add https://site.invalid/a.tgz"))).toMatch(/1,000 files/);
  });

  it("copies dotfiles but not Python's caches", async () => {
    add({ ...skillsAt("pdf"), "pdf/.env.sample": "A=1", "pdf/__pycache__/a.pyc": "x" });
    expect(pathsOf((await world.load(ADD)).files)).toEqual([".env.sample", "SKILL.md"]);
    expect(pathsOf((await world.load(LINK)).files)).toContain("__pycache__/a.pyc");
  });

  it("goes on when only some names are missing, and lists the choices when all are", async () => {
    add(skillsAt("skills/pdf", "skills/docx"));
    expect(noteText(await world.load(`${ADD} -s pdf nope`))).toMatch(/no skill named "nope"/);
    await expect(world.load(`${ADD} -s nope`)).rejects.toEqual(refusal("skill-not-found", /"docx", "pdf"/));
    await expect(world.load(`${ADD}/skills/nope`)).rejects.toEqual(refusal("skill-not-found", /"docx", "pdf"/));
  });
});

describe("other installers", () => {
  const FILES = {
    ...skillsAt("top", "skills/a", "skills/team/a", "plugins/p/skills/b", ".claude/skills/c", "x/y/z/d", "top/in"),
  };

  it.each([
    ["gh skill install acme/skills", ["plugins/p/skills/b", "skills/a", "skills/team/a", "top"]],
    ["gh skill install acme/skills team/a", ["skills/team/a"]],
    ["gh skill install acme/skills p/b", ["plugins/p/skills/b"]],
    ["gh skill install acme/skills a", ["skills/a", "skills/team/a"]],
    ["gh skill install acme/skills x/y/z/d/SKILL.md", ["x/y/z/d"]],
    [
      "npx openskills install acme/skills",
      [".claude/skills/c", "plugins/p/skills/b", "skills/a", "skills/team/a", "top", "x/y/z/d"],
    ],
    [`gemini skills install ${LINK}`, ["top"]],
    [`gemini skills install ${LINK} --path top`, ["top", "top/in"]],
    [`$skill-installer install ${LINK}/tree/main/skills/a`, ["skills/a"]],
  ])("%s", async (command, paths) => {
    add(FILES);
    expect(await world.paths(command)).toEqual(paths);
  });

  it("matches by folder for gh and skillmd, and by slug for skills.sh", async () => {
    add({ "skills/pdf/SKILL.md": skillNamed("PDF_Tools v2.0"), "skills/other/SKILL.md": skillNamed("pdf") });
    for (const input of [
      "gh skill install acme/skills pdf",
      "skillmd add acme/skills@pdf",
      "skills.sh/acme/skills/pdf-tools-v20",
    ]) {
      expect(await world.paths(input)).toEqual(["skills/pdf"]);
    }
  });
});

describe("a plain link", () => {
  it("offers what a visitor would count as skills, broken ones too", async () => {
    add({ ...skillsAt("skills/a", "more/deep/b", "tests/fixtures/c"), "skills/broken/SKILL.md": INVALID });
    const listing = await world.find(LINK);
    expect(pathsOf(listing.skills)).toEqual(["skills/a", "skills/broken", "more/deep/b"]);
    const skills = listing.skills.map(({ name, path }) => ({ name, path }));
    expect(() => chooseSkill(listing)).toThrow(
      expect.objectContaining({ code: "several-skills", status: 422, details: { skills } }),
    );
    expect(["b", "B", "more/deep/b/"].map((wanted) => chooseSkill(listing, wanted).path)).toEqual(
      Array(3).fill("more/deep/b"),
    );
    expect(() => chooseSkill(listing, "z")).toThrow(refusal("skill-not-found"));
  });

  it("to another file means the skill around it, a dotted folder, or a skill in one file", async () => {
    add({
      ...skillsAt("skills/pdf", "skills/next.js"),
      "skills/pdf/scripts/a.py": "",
      "flat/notes.md": skillNamed("notes"),
    });
    expect(await world.paths(`${LINK}/blob/main/skills/pdf/scripts/a.py`)).toEqual(["skills/pdf"]);
    expect(await world.paths(`${LINK}/blob/main/skills/next.js`)).toEqual(["skills/next.js"]);
    const flat = await world.load(`${LINK}/blob/main/flat/notes.md`);
    expect(textOf(flat, "SKILL.md")).toBe(skillNamed("notes"));
    expect(flat.origin.checkAgainInput).toBe(`${LINK}/blob/HEAD/flat/notes.md`);
  });

  it("says when there is no skill at all", async () => {
    add({ "README.md": "Hello" });
    await expect(world.find(LINK)).rejects.toEqual(refusal("no-skill", /acme\/skills/));
  });
});
