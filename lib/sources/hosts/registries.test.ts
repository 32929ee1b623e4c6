import { describe, expect, it } from "vitest";
import { zipOf } from "@/test/support/archives";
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
import { sha256 } from "@/test/support/stand-ins/registries";

const world = setUpSources();
const MAIN = skillNamed("pdf");
const FILES = { "SKILL.md": MAIN, "run.sh": "echo hi\n" };

describe("ClawHub", () => {
  const add = (fields = {}) =>
    world.hosts.clawhub.add({
      owner: "acme",
      slug: "pdf",
      versions: { "0.9.0": null, "1.0.0": { "skills.md": MAIN }, "1.1.0": FILES },
      ...fields,
    });

  it("pins the latest version, and downloads it once", async () => {
    add();
    await world.load("https://clawhub.ai/acme/skills/pdf");
    const skill = await world.load("clawhub install pdf");
    expect(pathsOf(skill.files)).toEqual(["SKILL.md", "run.sh"]);
    expect(skill.origin).toMatchObject({
      ref: "1.1.0",
      digest: expect.stringMatching(/^sha256:/),
      installCommand: "npx clawhub install acme/pdf --version 1.1.0",
      historyKey: "clawhub.ai/acme/pdf",
      isDefaultHead: true,
    });
    expect(world.hosts.requests.filter(({ url }) => url.includes("/download"))).toHaveLength(1);
  });

  it("gives an older version, but not a deleted one", async () => {
    add();
    const old = await world.load("clawhub install @acme/pdf --version 1.0.0");
    expect([pathsOf(old.files), old.origin.isDefaultHead]).toEqual([["SKILL.md"], false]);
    await expect(world.load("clawhub install pdf --version 0.9.0")).rejects.toEqual(
      refusal("source-not-found", /deleted/),
    );
  });

  it("names the owners of a shared slug", async () => {
    add();
    add({ owner: "globex" });
    await expect(world.load("clawhub install pdf")).rejects.toEqual(
      refusal("ambiguous-slug", /@acme\/pdf.*@globex\/pdf/),
    );
  });

  it("follows a hand-off to GitHub", async () => {
    const { head } = world.hosts.github.add("acme/skills", skillsAt("skills/pdf", "skills/docx"));
    add({ github: { repo: "acme/skills", commit: head, path: "skills/pdf" } });
    expect(await world.load("clawhub install pdf")).toMatchObject({ path: "skills/pdf", origin: { commit: head } });
  });

  it("takes the hand-off's archive when GitHub withholds the repository", async () => {
    const [commit, archiveUrl] = ["a".repeat(40), "https://site.invalid/archive"];
    world.hosts.file(archiveUrl, zipOf(skillsAt("top/skills/pdf", "top/skills/docx")));
    add({ github: { repo: "acme/skills", commit, path: "skills/pdf", archiveUrl } });
    expect(await world.load("clawhub install pdf")).toMatchObject({ path: "skills/pdf", origin: { commit } });
  });

  it("passes on its moderation", async () => {
    add({ moderation: { isSuspicious: true } });
    add({ slug: "worse", moderation: { isMalwareBlocked: true } });
    expect(noteText(await world.load("clawhub install pdf"))).toMatch(/suspicious/);
    await expect(world.load("clawhub install worse")).rejects.toEqual(refusal("blocked-by-registry"));
  });

  it("falls back to the page's index, and to the main file alone", async () => {
    world.hosts.file("https://clawhub.ai/api/v1/skills/pdf/file", MAIN);
    expect(noteCodes(await world.load("clawhub.ai/acme/pdf"))).toEqual(["skill-md-only"]);

    const zip = zipOf(FILES);
    const skills = [{ name: "pdf", type: "archive", url: "/pdf.zip", digest: `sha256:${sha256(zip)}` }];
    const index = { $schema: "https://schemas.agentskills.io/discovery/0.2.0/schema.json", skills };
    world.hosts.file("https://clawhub.ai/pdf.zip", zip);
    world.hosts.file("https://clawhub.ai/acme/skills/pdf/.well-known/agent-skills/index.json", JSON.stringify(index));
    expect(pathsOf((await world.load("clawhub.ai/acme/pdf")).files)).toEqual(["SKILL.md", "run.sh"]);
  });
});

describe("SkillMD", () => {
  const inline = (path, text) => ({ path, sha256: sha256(text), content_base64: Buffer.from(text).toString("base64") });

  it("gives a single file, and says that it is a copy", async () => {
    world.hosts.skillmd.add("acme/pdf", { raw_md: MAIN, source_repo: "acme/skills" });
    const skill = await world.load("https://skillmd.com/skills/acme/pdf");
    expect([textOf(skill, "SKILL.md"), skill.absent]).toEqual([MAIN, []]);
    expect(skill.origin).toMatchObject({ digest: `sha256:${sha256(MAIN)}`, historyKey: "skillmd.com/acme/pdf" });
    expect(noteCodes(skill)).toContain("republished-copy");
  });

  it("gives a pack, taking linked files only from GitHub", async () => {
    const linked = (path, source_url) => ({ path, source_url, sha256: sha256("echo hi\n") });
    world.hosts.github.add("acme/pdf", FILES);
    const bundle = [
      linked("run.sh", "https://raw.githubusercontent.com/acme/pdf/main/run.sh"),
      linked("far.sh", "https://site.invalid/x"),
    ];
    world.hosts.skillmd.add("acme/pdf", { raw_md: MAIN, bundle: [inline("a.md", "A"), ...bundle] });
    const skill = await world.load("npx skillmds add acme/pdf");
    expect([pathsOf(skill.files), pathsOf(skill.absent)]).toEqual([["SKILL.md", "a.md", "run.sh"], ["far.sh"]]);
    expect(world.requestsTo("site.invalid")).toEqual([]);
  });

  it("checks each file's digest", async () => {
    world.hosts.skillmd.add("acme/pdf", {
      bundle: [inline("SKILL.md", MAIN), { ...inline("a.md", "A"), sha256: sha256("B") }],
    });
    await expect(world.load("skillmd add acme/pdf")).rejects.toEqual(refusal("digest-mismatch", /a\.md/));
  });

  it("takes an unlisted name for a GitHub repository in a command, but not in a link", async () => {
    world.hosts.github.add("acme/pdf", FILES);
    expect((await world.load("skillmd add acme/pdf")).origin.kind).toBe("github");
    await expect(world.load("https://skillmd.com/skills/acme/pdf")).rejects.toEqual(refusal("source-not-found"));
  });
});

it("falls back to the copy on skills.sh when GitHub withholds the repository", async () => {
  const files = Object.entries(FILES).map(([path, contents]) => ({ path, contents }));
  world.hosts.file("https://skills.sh/api/download/acme/skills/pdf", JSON.stringify({ files, hash: "x" }));
  const skill = await world.load("https://skills.sh/acme/skills/pdf");
  expect([pathsOf(skill.files), noteCodes(skill)[0]]).toEqual([["SKILL.md", "run.sh"], "republished-copy"]);
});

describe("a gist", () => {
  const ID = "0123456789abcdef0123456789abcdef";
  const LINK = `https://gist.github.com/acme/${ID}`;

  it("gives every file at its revision, long ones too, and stays unlisted", async () => {
    const { head } = world.hosts.github.addGist(ID, { ...FILES, "long.txt": "x".repeat(1_100_000) });
    const skill = await world.load(LINK);
    expect(pathsOf(skill.files)).toEqual(["SKILL.md", "long.txt", "run.sh"]);
    expect(textOf(skill, "long.txt")).toHaveLength(1_100_000);
    expect([skill.folderName, skill.origin.commit, skill.origin.historyKey]).toEqual([null, head, undefined]);
    expect((await world.load(skill.origin.installCommand)).origin.commit).toBe(head);
  });

  it("takes a file of another name for SKILL.md", async () => {
    world.hosts.github.addGist(ID, { "pdf.md": MAIN });
    expect(noteCodes(await world.load(LINK))).toEqual(["renamed-file"]);
  });

  it("gives SKILL.md alone, still pinned, with the quota spent", async () => {
    world.hosts.github.quotaSpent = true;
    const { head } = world.hosts.github.addGist(ID, FILES);
    const skill = await world.load(LINK);
    expect([skill.origin.commit, noteCodes(skill), skill.absent.length]).toEqual([head, ["skill-md-only"], 1]);
  });
});
