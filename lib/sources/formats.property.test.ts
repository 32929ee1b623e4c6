import fc from "fast-check";
import { expect, it } from "vitest";
import { isSkillbentoError } from "@/lib/model/errors";
import { parseFrontmatter, fieldText } from "@/lib/skill/frontmatter";
import { tarGzOf, tarOf, zipOf } from "@/test/support/archives";
import { skillNamed } from "@/test/support/sources";
import { createRepository } from "@/test/support/stand-ins/git-repository";
import { nameIn } from "./discovery/skill-header";
import { parseExportRules, reachOf } from "./git/export-rules";
import { commitFor, parseRefs } from "./git/refs";
import { parseIndex } from "./hosts/well-known-index";
import { fileOf, FileTree } from "./tree/file-tree";
import { safePath } from "./tree/paths";
import { findInArchive, unlistedOrigin } from "./uploads";

const joined = (pieces: string[], maxLength = 10) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((parts) => parts.join(""));
const segment = fc.constantFrom("a", "b", "c d", "é", "技能", ".x");
const folder = fc.array(segment, { minLength: 1, maxLength: 3 }).map((segments) => segments.join("/"));
const files = fc.dictionary(
  folder.map((path) => `${path}/file`),
  fc.uint8Array({ maxLength: 700 }),
  { maxKeys: 4 },
);
const pack = fc.constantFrom(zipOf, tarOf, tarGzOf);
const MAIN = Buffer.from(skillNamed("pdf"));

const open = async (bytes) => (await findInArchive(bytes, unlistedOrigin("upload", "Archive"))).skills[0].load();

function allowRefusal(error: unknown) {
  if (!isSkillbentoError(error)) throw error;
}

it("gives back every file of an archive, byte for byte", async () => {
  await fc.assert(
    fc.asyncProperty(files, pack, async (others, packed) => {
      const all = { "SKILL.md": MAIN, ...others };
      const hexOf = (entries) =>
        Object.fromEntries(entries.map(([path, bytes]) => [path, Buffer.from(bytes).toString("hex")]));
      const skill = await open(packed(all));
      expect(hexOf(skill.files.map(({ path, bytes }) => [path, bytes]))).toEqual(hexOf(Object.entries(all)));
    }),
  );
});

it("reads a damaged archive or refuses it clearly", async () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(files, pack, damage, fc.option(fc.nat()), async (others, packed, changes, cut) => {
      const bytes = packed({ "SKILL.md": MAIN, link: { link: "SKILL.md" }, ...others });
      for (const [offset, value] of changes) bytes[offset % bytes.length] = value;
      const skill = await open(bytes.subarray(0, cut === null ? undefined : cut % bytes.length)).catch(allowRefusal);
      if (skill) expect(skill.files.map(({ path }) => path)).toContain(skill.mainFile);
    }),
  );
});

it("lets no path leave its folder", () => {
  fc.assert(
    fc.property(joined(["a", ".", "..", "/", "\\", "C:", "\0", " "]), (written) => {
      try {
        const path = safePath(written);
        expect(path).not.toMatch(/^\/|\/$|\/\/|\0|(?:^|\/)\.\.?(?:\/|$)/);
      } catch (error) {
        allowRefusal(error);
      }
    }),
  );
});

it("resolves any web of links to something real in the tree, or to a problem", () => {
  const target = joined(["a", "b", "..", "/", "/", "."], 6);
  fc.assert(
    fc.property(fc.dictionary(folder, fc.option(target), { maxKeys: 8 }), folder, (targets, start) => {
      const entries = Object.entries(targets).map(([path, to]) => [
        path,
        to === null ? fileOf(MAIN) : { kind: "symlink", target: to },
      ]);
      const tree = new FileTree(new Map(entries));
      const resolution = tree.resolve(start);
      if ("path" in resolution)
        expect(tree.entries.get(resolution.path)?.kind === "file" || tree.isFolder(resolution.path)).toBe(true);
    }),
  );
});

it("reads git's refs, and never a wrong commit from a list that is cut off", () => {
  const branch = folder.map((name) => name.replaceAll(" ", "-"));
  fc.assert(
    fc.property(fc.uniqueArray(branch, { maxLength: 4 }), fc.nat(), (names, cut) => {
      const repository = createRepository("acme/skills", {});
      for (const name of names) repository.push({ name }, name);
      repository.tag("v1");
      const bytes = Buffer.from(repository.advertisement());
      const [whole, part] = [parseRefs(bytes), parseRefs(bytes.subarray(0, cut % bytes.length))];
      expect(whole).toMatchObject({ isComplete: true, defaultBranch: "main" });
      expect(part?.isComplete ?? false).toBe(false);
      for (const name of [...names, "HEAD", "v1"]) {
        expect(commitFor(whole, name)).toBe(repository.resolve(name));
        expect([undefined, repository.resolve(name)]).toContain((part && commitFor(part, name)) ?? undefined);
      }
    }),
  );
});

it("sees an export rule that names a file of the skill, from any folder above it", () => {
  fc.assert(
    fc.property(folder, folder, fc.nat(), fc.string(), (skill, file, depth, noise) => {
      const segments = skill.split("/");
      const at = depth % (segments.length + 1);
      const text = `${noise}\n"/${[...segments.slice(at), file].join("/")}" text export-ignore\n`;
      const rules = parseExportRules(Buffer.from(text), segments.slice(0, at).join("/"));
      expect(rules.map((rule) => reachOf(rule, skill))).toContain(file);
    }),
  );
});

it("takes only well-formed entries from a site's index", () => {
  const entry = fc.record(
    { name: joined(["a", "-", "A", "/", ".."], 4), files: fc.constantFrom(["SKILL.md"], [], "x") },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(entry, fc.jsonValue({ maxDepth: 2 })), { maxLength: 5 }), (skills) => {
      const index = parseIndex(Buffer.from(JSON.stringify({ skills })), "https://site.invalid/index.json");
      for (const taken of index.entries)
        expect(taken).toEqual({ name: expect.stringMatching(/^a+(?:-a+)*$/), files: ["SKILL.md"] });
    }),
  );
});

it("lists a skill under the name that its report will have", () => {
  const line = fc.constantFrom(
    "name: a",
    "name: b-2",
    'name: "c"',
    "name: null",
    "name: >",
    "  more",
    "",
    "description: d",
    "# e",
    "---",
  );
  fc.assert(
    fc.property(fc.array(line, { maxLength: 5 }), (lines) => {
      const all = ["---", ...lines, "---", ""];
      const frontmatter = parseFrontmatter(all);
      if (!frontmatter.problem) expect(nameIn(Buffer.from(all.join("\n")))).toBe(fieldText(frontmatter, "name"));
    }),
  );
});
