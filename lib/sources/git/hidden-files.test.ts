import { describe, expect, it } from "vitest";
import { noteCodes, noteText, pathsOf, skillNamed, skillsAt, textOf, setUpSources } from "@/test/support/sources";

const world = setUpSources();
const hidden = (content: string) => ({ content, archived: null });
const SCRIPT = "echo hidden\n";

function loadWith(files) {
  world.hosts.github.add("acme/skills", { ...skillsAt("skills/pdf"), ...files });
  return world.load("npx skills add acme/skills --skill pdf");
}

describe("with the host's list of files", () => {
  it("fetches what the archive hides, even when it hides its rules too", async () => {
    const skill = await loadWith({
      "skills/pdf/.gitattributes": hidden("* export-ignore"),
      "skills/pdf/x/run.sh": hidden(SCRIPT),
    });
    expect(textOf(skill, "x/run.sh")).toBe(SCRIPT);
    expect(noteText(skill)).toMatch(/hides files.*x\/run\.sh/);
  });

  it("reads a rewritten file as a clone has it", async () => {
    const skill = await loadWith({ "skills/pdf/run.sh": { content: "$Format:%h$", archived: "12345678901" } });
    expect([textOf(skill, "run.sh"), noteCodes(skill)]).toEqual(["$Format:%h$", ["altered-files"]]);
  });

  it("finds a skill that the archive hides whole", async () => {
    expect((await loadWith({ "pdf/SKILL.md": hidden(skillNamed("pdf")) })).path).toBe("pdf");
  });

  it("lists a hidden file that cannot be fetched, a submodule and an LFS pointer as absent", async () => {
    world.hosts.github.refused.raw = 404;
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${"a".repeat(64)}\nsize 900\n`;
    const skill = await loadWith({
      "skills/pdf/a.sh": hidden(SCRIPT),
      "skills/pdf/b": { submodule: "x" },
      "skills/pdf/c.bin": pointer,
    });
    expect(skill.absent.map(({ reason }) => reason)).toEqual(["not-downloaded", "submodule", "lfs-pointer"]);
  });

  it("walks down to the skill when the whole list is truncated", async () => {
    world.hosts.github.maxTreeEntries = 3;
    const skill = await loadWith({ ...skillsAt("skills/a", "skills/b"), "skills/pdf/run.sh": hidden(SCRIPT) });
    expect([textOf(skill, "run.sh"), noteCodes(skill)]).toEqual([SCRIPT, ["hidden-files"]]);
  });
});

describe("with the quota spent", () => {
  const loadUnverified = (files) => {
    world.hosts.github.quotaSpent = true;
    return loadWith(files);
  };

  it("says that the file list is unverified, and no more when no rule touches the skill", async () => {
    const skill = await loadUnverified({
      ".gitattributes": "/docs export-ignore\n.github export-ignore\n*.png binary\n",
    });
    expect([noteCodes(skill), skill.absent]).toEqual([["file-list-unverified"], []]);
  });

  it.each([
    [".gitattributes", "skills/pdf/run.sh export-ignore\n.gitattributes export-ignore"],
    [".gitattributes", "[attr]quiet export-ignore\nrun.sh quiet"],
    ["skills/.gitattributes", '"/pdf/run.sh" export-ignore'],
    ["skills/pdf/.gitattributes", "run.sh\texport-ignore\r\n"],
  ])("fetches a file that a hidden %s names", async (path, rules) => {
    const skill = await loadUnverified({ [path]: hidden(rules), "skills/pdf/run.sh": hidden(SCRIPT) });
    expect([textOf(skill, "run.sh"), skill.absent]).toEqual([SCRIPT, []]);
  });

  it.each([
    ["*.sh", "*.sh"],
    ["skills/*/tools/", "tools"],
    ["/skills/pdf/tools", "tools"],
    ["skills/**/*.sh", "*.sh"],
  ])("reports what the pattern %s may hide", async (pattern, path) => {
    const skill = await loadUnverified({
      ".gitattributes": hidden(`${pattern} export-ignore`),
      "skills/pdf/tools/a.sh": hidden(SCRIPT),
    });
    expect(skill.absent).toEqual([{ path, reason: "not-downloaded" }]);
  });

  it("fetches a missing file that SKILL.md mentions", async () => {
    const main = skillNamed("pdf", "Run `sh scripts/setup.sh`.");
    const skill = await loadUnverified({ "skills/pdf/SKILL.md": main, "skills/pdf/scripts/setup.sh": hidden(SCRIPT) });
    expect(pathsOf(skill.files)).toEqual(["SKILL.md", "scripts/setup.sh"]);
  });

  it("finds a hidden skill in the usual place", async () => {
    const skill = await loadUnverified({ "skills/pdf/SKILL.md": hidden(skillNamed("pdf")), "README.md": "Hello" });
    expect([skill.path, noteCodes(skill)]).toEqual(["skills/pdf", ["skill-md-only"]]);
  });

  it("does not make a request for every skill of a collection", async () => {
    world.hosts.github.quotaSpent = true;
    world.hosts.github.add("acme/many", skillsAt(...Array.from({ length: 60 }, (_, index) => `skills/s${index}`)));
    for (const skill of (await world.find("acme/many", "all")).skills) await skill.load();
    expect(world.hosts.requests.length).toBeLessThan(10);
  });
});
