import { gunzipSync } from "node:zlib";
import { once } from "node:events";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { sourceMemory } from "@/lib/capacity/memory";
import { asClient, occupy } from "@/test/support/capacity";
import { commitHeader, TAR_END, tarEntry, tarGzOf, tarHeader, zipOf } from "@/test/support/archives";
import { pathsOf, refusal, skillNamed, skillsAt, textOf, setUpSources } from "@/test/support/sources";
import { forever, sendChunks, trickle } from "@/test/support/stand-ins/endless";
import { KeptFiles } from "./archive/kept-files";
import { chooseSkill } from "./choose-skill";

const world = setUpSources();
const MEGABYTE = 2 ** 20;
const MAIN = skillNamed("pdf");
const upload = (bytes) => world.sources.find({ kind: "archive", bytes }, "all");
const loadUpload = async (bytes) => chooseSkill(await upload(bytes)).load();
const numbered = (count: number, pathOf: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => pathOf(index));

/** Gzip members may follow one another, so a huge archive is one small member many times over. */
const ZEROS = gzipSync(Buffer.alloc(MEGABYTE));
const zeroFile = (path: string, megabytes: number) => [
  gzipSync(tarHeader(path, megabytes * MEGABYTE)),
  ...Array(megabytes).fill(ZEROS),
];
const smallFile = (path: string, spec) => gzipSync(tarEntry(path, spec));
const END = gzipSync(TAR_END);

/** A zip whose index claims this size for its last file. */
function zipClaiming(size: number, content = Buffer.alloc(10)) {
  const zip = zipOf({ "SKILL.md": MAIN, "data.bin": content });
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

describe.each([
  ["zip", zipOf],
  ["tar.gz", tarGzOf],
])("in a %s", (_, pack) => {
  it("takes a SKILL.md of 2 MB and no more", async () => {
    expect((await loadUpload(pack({ "SKILL.md": MAIN.padEnd(2 * MEGABYTE) }))).files[0].bytes).toHaveLength(
      2 * MEGABYTE,
    );
    await expect(loadUpload(pack({ "SKILL.md": MAIN.padEnd(2 * MEGABYTE + 1) }))).rejects.toEqual(
      refusal("skill-md-too-large", /2 MB/),
    );
  });

  it("takes 2,000 files and no more", async () => {
    const skillOf = (count) =>
      pack({ "SKILL.md": MAIN, ...Object.fromEntries(numbered(count - 1, String).map((path) => [path, ""])) });
    expect((await loadUpload(skillOf(2_000))).files).toHaveLength(2_000);
    await expect(loadUpload(skillOf(2_001))).rejects.toEqual(refusal("too-many-files", /2,000/));
  });

  it("refuses links that multiply", async () => {
    const links = numbered(40, (index) => `l${index >> 2}/${index}`).map((path, index) => [
      path,
      { link: `../l${(index >> 2) + 1}` },
    ]);
    const files = {
      "pdf/SKILL.md": MAIN,
      "pdf/start": { link: "../l0" },
      "l10/end": "x",
      ...Object.fromEntries(links),
    };
    await expect(loadUpload(pack(files))).rejects.toEqual(refusal("too-many-files"));
  });

  it("takes a file 64 folders deep", async () => {
    expect((await upload(pack({ [`${"a/".repeat(64)}SKILL.md`]: MAIN }))).skills).toHaveLength(1);
  });

  it("refuses folders nested without end", async () => {
    await expect(upload(pack({ [`${"a/".repeat(65)}SKILL.md`]: MAIN }))).rejects.toEqual(
      refusal("path-too-long", /64/),
    );
  });
});

it("takes 5,000 skills and no more", async () => {
  const collectionOf = (count) => tarGzOf(skillsAt(...numbered(count, (index) => `skills/s${index}`)));
  expect((await upload(collectionOf(5_000))).skills).toHaveLength(5_000);
  await expect(upload(collectionOf(5_001))).rejects.toEqual(refusal("too-many-skills", /5,000/));
});

it("refuses pasted text over 2 MB", async () => {
  await expect(world.find(MAIN.padEnd(3 * MEGABYTE))).rejects.toEqual(refusal("skill-md-too-large"));
});

describe("archive bombs", () => {
  it("refuses a zip by the sizes that it declares, without inflating it", async () => {
    await expect(loadUpload(zipClaiming(51 * MEGABYTE))).rejects.toEqual(refusal("skill-too-large", /50 MB/));
    await expect(upload(zipClaiming(3e9))).rejects.toEqual(refusal("archive-too-large", /500 MB/));
  });

  it("stops a zip entry that is larger than it declares", async () => {
    await expect(loadUpload(zipClaiming(10, Buffer.alloc(5 * MEGABYTE)))).rejects.toEqual(refusal("bad-archive"));
  });

  it("refuses a tar entry that declares gigabytes, at its header", async () => {
    await expect(upload(gzipSync(tarHeader("data.bin", 8e9)))).rejects.toEqual(refusal("archive-too-large"));
  });

  it("fails only the oversize skill of a collection", async () => {
    const parts = [
      smallFile("big/SKILL.md", MAIN),
      ...zeroFile("big/data.bin", 51),
      smallFile("small/SKILL.md", MAIN),
      END,
    ];
    const [big, small] = (await upload(Buffer.concat(parts))).skills;
    await expect(big.load()).rejects.toEqual(refusal("skill-too-large"));
    expect((await small.load()).path).toBe("small");
  });
});

describe("a repository's archive", () => {
  const serve = (handler) => world.hosts.route("codeload.github.com", handler);
  const serveParts = (parts) =>
    serve((_, response) => sendChunks(response, [gzipSync(commitHeader("a".repeat(40))), ...parts, END]));

  it("is refused when it never ends, and the connection is dropped", async () => {
    let closed;
    serve((_, response) => {
      closed = once(response, "close");
      return sendChunks(response, forever(ZEROS, smallFile("r/SKILL.md", MAIN)));
    });
    await expect(world.find("acme/skills")).rejects.toEqual(refusal("archive-too-large", /500 MB/));
    await closed;
  });

  it("is refused when it declares over 500 MB", async () => {
    serve((_, response) => response.writeHead(200, { "content-length": 501 * MEGABYTE }).flushHeaders());
    await expect(world.find("acme/skills")).rejects.toEqual(refusal("download-too-large", /500 MB/));
  });

  it("is given up when it trickles", async () => {
    world.restart({ stallMs: 300 });
    serve((_, response) => trickle(response));
    await expect(world.find("acme/skills")).rejects.toEqual(refusal("source-timeout"));
  });

  it("is read once for a small skill among large files", async () => {
    serveParts([
      ...zeroFile("r/assets/film.bin", 80),
      smallFile("r/pdf/LICENSE", "Comes before SKILL.md"),
      smallFile("r/pdf/SKILL.md", MAIN),
      ...numbered(6, (index) => `r/vendor/${index}.bin`).flatMap((path) => zeroFile(path, 10)),
    ]);
    expect(pathsOf((await world.load("acme/skills")).files)).toEqual(["LICENSE", "SKILL.md"]);
    expect(world.requestsTo("codeload.github.com")).toHaveLength(1);
  });

  it("is read again, at the same commit, for a link to files that were let go", async () => {
    serveParts([
      ...["a", "b"].map((name) => smallFile(`r/common/${name}.md`, name)),
      ...numbered(4, (index) => `r/film/${index}.bin`).flatMap((path) => zeroFile(path, 10)),
      smallFile("r/pdf/SKILL.md", MAIN),
      smallFile("r/pdf/common", { link: "../common" }),
    ]);
    const skill = await world.load("acme/skills");
    expect([textOf(skill, "common/a.md"), textOf(skill, "common/b.md")]).toEqual(["a", "b"]);
    expect(world.requestsTo("codeload.github.com").map(({ url }) => url.split("/").at(-1))).toEqual([
      "HEAD",
      "a".repeat(40),
    ]);
  });
});

it("holds little of an archive that is mostly not skills", () => {
  const kept = new KeptFiles();
  kept.admit("pdf/SKILL.md", 1_000);
  const held = numbered(500, (index) => `vendor/${index}`).map((path) => kept.admit(path, MEGABYTE) && kept.byteLength);
  kept.finish(false);
  expect(Math.max(...held)).toBeLessThan(33 * MEGABYTE);
  expect(kept.byteLength).toBe(1_000);
});

it("counts what an archive holds unpacked, and turns it away only while others hold the memory", async () => {
  const archive = tarGzOf({ "SKILL.md": MAIN, "zeros.bin": "\0".repeat(30 * MEGABYTE) });
  expect(archive.length).toBeLessThan(MEGABYTE);
  const release = occupy(sourceMemory, "another", 400 * MEGABYTE);
  await expect(asClient("me", () => upload(archive))).rejects.toMatchObject({
    status: 503,
    details: { retryAfterSeconds: 5 },
  });
  await release();
  expect((await asClient("me", () => upload(archive))).skills).toHaveLength(1);
});

it("names the cause when a tar ends without its end blocks", async () => {
  const tar = gunzipSync(tarGzOf({ "SKILL.md": MAIN, "b.md": "second" }));
  const cut = tar.subarray(0, tar.indexOf("b.md"));
  await expect(upload(cut)).rejects.toEqual(refusal("bad-archive", /blocks that end a tar file are missing/));
});
