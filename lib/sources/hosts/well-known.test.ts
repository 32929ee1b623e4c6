import { describe, expect, it } from "vitest";
import { tarGzOf, zipOf } from "@/test/support/archives";
import { noteCodes, noteText, pathsOf, refusal, skillNamed, skillsAt, setUpSources } from "@/test/support/sources";
import { send } from "@/test/support/stand-ins/http";
import { sha256 } from "@/test/support/stand-ins/registries";

const world = setUpSources();
const SITE = "https://site.invalid";
const FOLDER = `${SITE}/.well-known/agent-skills`;
const $schema = "https://schemas.agentskills.io/discovery/0.2.0/schema.json";
const MAIN = skillNamed("pdf");
const FILES = { "SKILL.md": MAIN, "scripts/run.sh": "echo hi\n" };
const ADD = `npx skills add ${SITE} --skill pdf`;

function entry(name: string, content: string | Uint8Array, url = `${name}/SKILL.md`) {
  world.hosts.file(new URL(url, `${FOLDER}/`).href, content);
  const type = typeof content === "string" ? "skill-md" : "archive";
  return { name, description: "A skill.", type, url, digest: `sha256:${sha256(content)}` };
}
const publish = (skills, folder = FOLDER, version = { $schema }) =>
  world.hosts.file(`${folder}/index.json`, JSON.stringify({ ...version, skills }));

describe("an index of version 0.2", () => {
  it.each([
    ["zip", zipOf(FILES)],
    ["tar.gz", tarGzOf(FILES)],
  ])("gives a %s on another host, pinned to its digest", async (_, archive) => {
    const listed = entry("pdf", archive, "https://cdn.invalid/pdf");
    publish([listed]);
    for (const input of [ADD, `${FOLDER}/pdf/SKILL.md`, "site.invalid"]) {
      const skill = await world.load(input);
      expect(pathsOf(skill.files)).toEqual(["SKILL.md", "scripts/run.sh"]);
      expect(skill.origin).toMatchObject({ kind: "well-known", digest: listed.digest, installCommand: ADD });
      expect(skill.origin.historyKey).toBeUndefined();
    }
  });

  it("refuses content that does not match its digest, and still gives the other skills", async () => {
    publish([entry("pdf", MAIN), entry("docx", skillNamed("docx"))]);
    world.hosts.file(`${FOLDER}/pdf/SKILL.md`, `${MAIN}Changed.`);
    await expect(world.load(ADD)).rejects.toEqual(refusal("digest-mismatch"));
    const loads = await Promise.allSettled((await world.find(SITE, "all")).skills.map((skill) => skill.load()));
    expect(loads.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
  });

  it("skips invalid entries, and does not get round a missing digest", async () => {
    publish([
      { ...entry("pdf", MAIN), digest: undefined },
      { ...entry("a", MAIN), type: "oci" },
      entry("docx", MAIN),
      null,
    ]);
    expect(await world.paths(SITE)).toEqual(["docx"]);
    await expect(world.load(ADD)).rejects.toEqual(refusal("invalid-index-entry"));
  });

  it("matches the frontmatter's name too", async () => {
    publish([entry("docx", skillNamed("docx")), entry("paper", MAIN)]);
    expect(await world.paths(ADD)).toEqual(["paper"]);
    await expect(world.find(`${SITE} --skill nope`)).rejects.toEqual(refusal("skill-not-found", /"docx", "paper"/));
  });

  it("checks the address of each entry", async () => {
    publish([{ ...entry("pdf", MAIN), url: `${world.hosts.url}/site.invalid/.well-known/agent-skills/pdf/SKILL.md` }]);
    await expect(world.load(ADD)).rejects.toEqual(refusal("blocked-address"));
  });

  it("is not processed under an unknown version", async () => {
    publish([entry("pdf", MAIN)], FOLDER, { $schema: $schema.replace("0.2.0", "9.0.0") });
    await expect(world.load(ADD)).rejects.toEqual(refusal("unknown-index-version"));
  });
});

describe("an index of version 0.1", () => {
  const OLD = `${SITE}/.well-known/skills`;

  it("gives each listed file, and lists a missing one as absent", async () => {
    publish([{ name: "pdf", description: "A skill.", files: [...Object.keys(FILES), "gone.py"] }], OLD, {});
    for (const [path, text] of Object.entries(FILES)) world.hosts.file(`${OLD}/pdf/${path}`, text);
    const skill = await world.load(ADD);
    expect([pathsOf(skill.files), pathsOf(skill.absent)]).toEqual([Object.keys(FILES), ["gone.py"]]);
    expect(skill.origin.digest).toMatch(/^sha256:[\da-f]{64}$/);
    expect(noteCodes(skill)).toContain("no-digest");
  });

  it("refuses a path that leaves the skill", async () => {
    publish([{ name: "pdf", files: ["SKILL.md", "../../admin"] }], OLD, {});
    await expect(world.load(ADD)).rejects.toEqual(refusal("unsafe-path"));
  });
});

describe("without an index at the address", () => {
  it.each([404, 501, 200])("reads the usual address when all others answer %i", async (status) => {
    world.hosts.route("site.invalid", (_, response) => send(response, status, "<!DOCTYPE html><p>Home"));
    world.hosts.file(`${FOLDER}/pdf/SKILL.md`, MAIN);
    expect(noteCodes(await world.load(ADD))).toContain("not-in-index");
  });

  it("prefers an index below the path, and else uses the root's", async () => {
    publish([entry("pdf", MAIN)]);
    expect(noteText(await world.load(`npx skills add ${SITE}/docs`))).toMatch(/listed at https:\/\/site\.invalid,/);
    publish([entry("docx", MAIN, `${SITE}/d.md`)], `${SITE}/docs/.well-known/agent-skills`);
    expect(await world.paths(`npx skills add ${SITE}/docs`)).toEqual(["docx"]);
  });

  it("offers upload when there is only a web page", async () => {
    world.hosts.route("site.invalid", (_, response) => send(response, 200, `<!DOCTYPE html>${"x".repeat(3e6)}`));
    await expect(world.load(ADD)).rejects.toEqual(refusal("source-not-found", /upload/));
  });
});

describe("a direct download", () => {
  it("is told by its content, and loses its wrapper folder", async () => {
    world.hosts.file(`${SITE}/get?id=7`, tarGzOf(skillsAt("skills/pdf", "skills/docx"), { prefix: "repo-main/" }));
    expect(await world.paths(`npx skills add '${SITE}/get?id=7' -s pdf`)).toEqual(["skills/pdf"]);
  });

  it.each([
    ["pdf", "pdf"],
    ["pdf-skill-main", null],
  ])("takes the wrapper %s as the folder %s", async (wrapper, folderName) => {
    world.hosts.file(`${SITE}/pdf.skill`, zipOf({ [`${wrapper}/SKILL.md`]: MAIN, "__MACOSX/._x": "\0" }));
    expect(await world.load(`${SITE}/pdf.skill`)).toMatchObject({ path: "", folderName });
  });

  it("takes an archive's GitHub page for the file itself", async () => {
    world.hosts.github.add("acme/skills", { "dist/pdf.zip": zipOf(FILES) });
    expect((await world.load("https://github.com/acme/skills/blob/main/dist/pdf.zip")).files).toHaveLength(2);
  });

  it("keeps no query string", async () => {
    world.hosts.file(`${SITE}/SKILL.md?signature=hush`, MAIN);
    const { origin } = await world.load(`curl -sL "${SITE}/SKILL.md?signature=hush" -o SKILL.md`);
    expect(origin).toMatchObject({ url: `${SITE}/SKILL.md`, digest: `sha256:${sha256(MAIN)}` });
    expect(JSON.stringify(origin)).not.toContain("hush");
  });

  it("does not take an error page for the file", async () => {
    world.hosts.file(`${SITE}/SKILL.md`, "<html>Sign in</html>");
    await expect(world.load(`${SITE}/SKILL.md`)).rejects.toEqual(refusal("no-skill"));
    await expect(world.load(`${SITE}/gone.zip`)).rejects.toEqual(refusal("source-not-found"));
  });
});
