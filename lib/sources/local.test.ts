import { mkdirSync, mkdtempSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { zipOf } from "@/test/support/archives";
import { pathsOf, refusal, skillNamed, skillsAt, textOf } from "@/test/support/sources";
import { findInstalledSkills } from "./installed";
import { findLocalSkills } from "./local";

let root: string;
beforeEach(() => void (root = mkdtempSync(join(tmpdir(), "skillbento-local-"))));
afterEach(() => rmSync(root, { recursive: true }));

function write(files) {
  for (const [path, spec] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    if (typeof spec.link !== "string") writeFileSync(join(root, path), spec);
    else symlinkSync(spec.link, join(root, path));
  }
}
const find = (path = "") => findLocalSkills(join(root, path));
const load = async (path = "") => (await find(path)).skills[0].load();

it("walks the whole folder, nested skills included, but not dependencies", async () => {
  write({
    ...skillsAt("kit", "kit/skills/a", "x/y/z/b", "node_modules/p/c", ".git/d"),
    "quiz/skill.md": skillNamed("quiz-maker"),
  });
  const { skills, origin } = await find();
  expect(skills).toMatchObject([
    { path: "kit" },
    { path: "kit/skills/a" },
    { path: "quiz", name: "quiz-maker" },
    { path: "x/y/z/b" },
  ]);
  expect(origin.kind).toBe("local");
  expect(await skills[2].load()).toMatchObject({ folderName: "quiz", mainFile: "skill.md" });
});

it("takes a skill's folder, its SKILL.md, a renamed file or an archive", async () => {
  write({
    ...skillsAt("pdf"),
    "pdf/a.md": "A",
    "pdf/.DS_Store": "\0\0\0\x01Bud1",
    "draft.md": skillNamed("draft"),
    "pdf.skill": zipOf(skillsAt("pdf")),
  });
  for (const path of ["pdf", "pdf/SKILL.md"]) {
    expect(await load(path)).toMatchObject({
      path: "",
      folderName: "pdf",
      files: [{ path: "SKILL.md" }, { path: "a.md" }],
    });
  }
  expect((await find("draft.md")).skills[0].name).toBe("draft");
  expect(await load("pdf.skill")).toMatchObject({ path: "pdf", origin: { kind: "local" } });
});

it("counts a linked skill folder once, and reads it through the link too", async () => {
  write({
    ...skillsAt("library/knots"),
    ".claude/skills/knots": { link: "../../library/knots" },
    "library/loop": { link: ".." },
  });
  expect(pathsOf((await find()).skills)).toEqual(["library/knots"]);
  for (const path of [".claude/skills/knots", ".claude/skills"]) {
    expect((await find(path)).skills).toMatchObject([{ name: "knots" }]);
    expect(textOf(await load(path), "SKILL.md")).toBe(skillNamed("knots"));
  }
});

it("follows a skill's links within its checkout, and no further", async () => {
  const links = { shared: "../shared", out: "../../private.txt", git: "../.git/config", gone: "nope", self: "." };
  write({ ...skillsAt("repo/pdf"), "repo/.git/config": "x", "repo/shared/a.md": "A", "private.txt": "Private" });
  write(Object.fromEntries(Object.entries(links).map(([name, link]) => [`repo/pdf/${name}`, { link }])));
  const skill = await load("repo/pdf");
  expect(pathsOf(skill.files)).toEqual(["SKILL.md", "shared/a.md"]);
  expect(skill.absent.map(({ path, reason }) => `${path} ${reason}`)).toEqual([
    "git symlink-escapes",
    "gone symlink-broken",
    "out symlink-escapes",
    "self symlink-broken",
  ]);
});

it("does not read an outside file that SKILL.md links to", async () => {
  write({ "pdf/SKILL.md": { link: "../private.txt" }, "private.txt": skillNamed("private") });
  expect((await find("pdf")).skills[0].name).toBe("pdf");
  expect(textOf(await load("pdf"), "SKILL.md")).toBe("../private.txt");
});

it("fails only the skill that is over a limit", async () => {
  write({ ...skillsAt("big", "small"), "big/data.bin": "" });
  truncateSync(join(root, "big/data.bin"), 51 * 2 ** 20);
  const [big, small] = (await find()).skills;
  await expect(big.load()).rejects.toEqual(refusal("skill-too-large", /50 MB/));
  expect((await small.load()).files).toHaveLength(1);
});

it("names a missing path and an empty folder", async () => {
  await expect(find("nope")).rejects.toEqual(refusal("path-not-found", /nope/));
  await expect(find()).rejects.toEqual(refusal("no-skill"));
});

it("finds installed skills once each, in the home folder and the project", async () => {
  const where = { home: join(root, "home"), cwd: join(root, "project") };
  await expect(findInstalledSkills(where)).rejects.toEqual(refusal("no-skill"));
  write({
    ...skillsAt(
      "home/.agents/skills/a",
      "home/.claude/plugins/cache/m/p/1/skills/b",
      "project/.cursor/skills/c",
      "elsewhere/d",
    ),
    ...skillsAt("home/.claude/plugins/marketplaces/m/skills/not-installed", "project/skills/source"),
    "home/.claude/skills/a": { link: "../../.agents/skills/a" },
    "home/.codex/skills/d": { link: "../../../elsewhere/d" },
  });
  expect(pathsOf((await findInstalledSkills(where)).skills)).toEqual([
    ".cursor/skills/c",
    "~/.agents/skills/a",
    "~/.claude/plugins/cache/m/p/1/skills/b",
    "~/.codex/skills/d",
  ]);
});
