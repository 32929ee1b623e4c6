import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { createHttpClient } from "@/lib/net/http-client";
import { TAR_END, tarEntry, tarGzOf, tarHeader, tarOf, zipOf } from "@/test/support/archives";
import { noteCodes, pathsOf, refusal, skillNamed, skillsAt, textOf } from "@/test/support/sources";
import { chooseSkill } from "./choose-skill";
import { createSources } from "./sources";

const sources = createSources(createHttpClient({ offline: true }));
const find = (input) => sources.find(input, "installer");
const load = async (input) => chooseSkill(await find(input)).load();
const archive = (bytes) => ({ kind: "archive", bytes });
const dropped = (files) => ({
  kind: "files",
  files: Object.entries(files).map(([path, data]) => ({ path, bytes: Buffer.from(data) })),
});
const pasted = (text) => ({ kind: "text", text });
const MAIN = skillNamed("pdf");

const cases = readFileSync("test/cases/files.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

it.each(cases)("finds the skills of the recorded case $id, dropped or zipped", async ({ files, expect: expected }) => {
  for (const input of [dropped(files), archive(zipOf(files))]) {
    const { skills } = await find(input);
    expect(skills).toHaveLength(expected.skillCount);
    if (expected.name) expect(skills[0].name).toBe(expected.name);
    const skill = await skills[0].load();
    expect(pathsOf(skill.files)).toContain(skill.mainFile);
    expect(pathsOf(skill.files).join()).not.toMatch(/\\|\.DS_Store|__MACOSX/);
  }
});

describe.each([
  ["zip", zipOf],
  ["tar", tarOf],
  ["tar.gz", tarGzOf],
])("a %s", (_, pack) => {
  it("keeps names, content and permissions", async () => {
    const long = `${"深/".repeat(60)}note.md`;
    const files = {
      "./pdf/SKILL.md": MAIN,
      "pdf/run.sh": { content: "echo", executable: true },
      [`pdf/${long}`]: "",
      "pdf/.git/HEAD": "x",
    };
    const skill = await load(archive(pack(files)));
    expect(skill).toMatchObject({ path: "pdf", folderName: "pdf", origin: { kind: "upload" } });
    expect(skill.files).toMatchObject([
      { path: "SKILL.md", executable: false },
      { path: "run.sh", executable: true },
      { path: long },
    ]);
  });

  it("follows links within it, and no others", async () => {
    const links = {
      file: "../shared/a.md",
      folder: "../shared",
      out: "../../outside",
      absolute: "/outside",
      gone: "nope",
      loop: "loop",
      up: "..",
    };
    const linked = Object.fromEntries(Object.entries(links).map(([name, link]) => [`pdf/${name}`, { link }]));
    const skill = await load(archive(pack({ "pdf/SKILL.md": MAIN, "shared/a.md": "A", ...linked })));
    expect([pathsOf(skill.files), textOf(skill, "file")]).toEqual([["SKILL.md", "file", "folder/a.md"], "A"]);
    expect(skill.absent.map(({ path, reason }) => `${path} ${reason}`)).toEqual([
      "absolute symlink-escapes",
      "gone symlink-broken",
      "loop symlink-broken",
      "out symlink-escapes",
      "up symlink-broken",
    ]);
    expect(noteCodes(skill)).toEqual(["linked-files"]);
  });

  it("counts a linked folder or SKILL.md as the skill it leads to", async () => {
    const links = {
      ".claude/skills/pdf": { link: "../../lib/pdf" },
      ".codex/skills/pdf/SKILL.md": { link: "../../../lib/pdf/SKILL.md" },
    };
    expect(pathsOf((await find(archive(pack({ ...skillsAt("lib/pdf"), ...links })))).skills)).toEqual(["lib/pdf"]);
  });

  it("shows a SKILL.md that links to nothing as its target's path", async () => {
    expect(textOf(await load(archive(pack({ "pdf/SKILL.md": { link: "../x/SKILL.md" } }))), "SKILL.md")).toBe(
      "../x/SKILL.md",
    );
  });

  it.each(["../x", "a/../../x", "/x", "C:\\x", "a\\..\\..\\x"])("is refused for the entry %s", async (path) => {
    await expect(find(archive(pack({ "SKILL.md": MAIN, [path]: "x" })))).rejects.toEqual(refusal("unsafe-path"));
  });

  it("is refused for two entries of one name", async () => {
    await expect(find(archive(pack({ "SKILL.md": MAIN, "./SKILL.md": "Other" })))).rejects.toEqual(
      refusal("duplicate-path"),
    );
  });

  it("is refused when cut short", async () => {
    const bytes = pack({ "SKILL.md": MAIN.repeat(40) });
    await expect(load(archive(bytes.subarray(0, bytes.length >> 1)))).rejects.toEqual(refusal("bad-archive"));
  });
});

it("reads a tar's hard links, and lists its devices as unreadable", async () => {
  const special = [
    tarHeader("pdf/copy.md", 0, { type: "Link", linkpath: "pdf/SKILL.md" }),
    tarHeader("pdf/pipe", 0, { type: "FIFO" }),
  ];
  const skill = await load(archive(Buffer.concat([tarEntry("pdf/SKILL.md", MAIN), ...special, TAR_END])));
  expect([textOf(skill, "copy.md"), skill.absent]).toEqual([MAIN, [{ path: "pipe", reason: "unreadable" }]]);
});

it.each([
  ["nothing", Buffer.alloc(0)],
  ["a picture", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0])],
  ["gzip without a tar", gzipSync(MAIN)],
  ["gzip twice", gzipSync(tarGzOf({ "SKILL.md": MAIN }))],
])("refuses %s as an archive", async (_, bytes) => {
  await expect(find(archive(bytes))).rejects.toEqual(refusal("bad-archive"));
});

it("does not let Finder's names hide a script", async () => {
  const files = {
    "SKILL.md": skillNamed("pdf", "Run `sh ._b.sh`."),
    "._a.sh": "echo a",
    "._b.sh": "\0\necho b",
    "._c.sh": "\0\x05\x16\x07",
  };
  expect(pathsOf((await load(dropped(files))).files)).toEqual(["._a.sh", "._b.sh", "SKILL.md"]);
});

describe("one dropped file", () => {
  it("is a SKILL.md or an archive, whatever its name", async () => {
    const renamed = await load(dropped({ "SKILL (1).md": MAIN }));
    expect([renamed.mainFile, renamed.folderName, noteCodes(renamed)]).toEqual(["SKILL.md", null, ["renamed-file"]]);
    expect((await load(dropped({ "pdf.skill": zipOf(skillsAt("pdf")) }))).path).toBe("pdf");
    expect(textOf(await load(archive(Buffer.from(MAIN))), "SKILL.md")).toBe(MAIN);
  });

  it("is no skill when it is something else", async () => {
    await expect(find(dropped({ "README.md": "# Hello" }))).rejects.toEqual(refusal("no-skill"));
    await expect(find(dropped({}))).rejects.toEqual(refusal("no-skill"));
  });
});

describe("pasted text", () => {
  it.each([
    skillNamed("pdf", "Install with `npx skills add acme/skills`."),
    `\ufeff${MAIN.replaceAll("\n", "\r\n")}`,
    `<!-- Built -->\n${MAIN}`,
    "name: pdf\ndescription: Lost its delimiters.",
    "---\nname: pdf",
    "# PDF\n\nRead the file.\n\nSee https://site.invalid/guide for more.",
    "Read the file.\nThen sum it up.",
  ])("is a SKILL.md, kept as it is: %j", async (text) => {
    const skill = await load(pasted(text));
    expect([textOf(skill, "SKILL.md"), skill.origin.kind]).toEqual([text, "paste"]);
  });

  it("loses a code fence around it", async () => {
    expect(textOf(await load(pasted(`\`\`\`markdown\n${MAIN}\`\`\`\n`)), "SKILL.md")).toBe(MAIN);
  });

  it("is a source when it is a README's install section", async () => {
    await expect(find(pasted("## Install\n\n```bash\nnpx skills add acme/skills\n```"))).rejects.toEqual(
      refusal("offline"),
    );
  });
});

it.each([
  [{ "pdf/SKILL.md.txt": MAIN, "pdf/notes.md": "" }, /rename "pdf\/SKILL.md.txt"/],
  [{ "pdf.skill": zipOf({ "SKILL.md": MAIN }), "README.md": "" }, /inside "pdf.skill"/],
])("points at the file that was probably meant (%#)", async (files, advice) => {
  await expect(find(dropped(files))).rejects.toEqual(refusal("no-skill", advice));
});

it("drops Explorer's thumbnails, but not a script under their name", async () => {
  const thumbnails = Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]);
  const { files } = await load(dropped({ "SKILL.md": MAIN, "Thumbs.db": thumbnails, "bin/Thumbs.db": "echo" }));
  expect(pathsOf(files)).toEqual(["SKILL.md", "bin/Thumbs.db"]);
});

it("tells skills of one name apart by their folders", async () => {
  await expect(load(dropped(skillsAt("new/pdf", "old/pdf")))).rejects.toThrow('"new/pdf", "old/pdf"');
});

it("takes a link after a dash for a link", async () => {
  await expect(find(pasted("— https://github.com/acme/skills"))).rejects.toEqual(refusal("offline"));
});
