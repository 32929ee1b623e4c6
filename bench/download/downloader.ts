import { createHash } from "node:crypto";
import type { FoundSkill, SkillPackage } from "@/lib/model/package";
import type { HttpClient } from "@/lib/net/http-client";
import { decodeText } from "@/lib/skill/decode";
import { fieldText, parseFrontmatter } from "@/lib/skill/frontmatter";
import { normaliseDescription } from "@/lib/skilltester/compare-descriptions";
import { encodePath } from "@/lib/sources/install-command";
import { createSources } from "@/lib/sources/sources";
import type { Revision, SkillAddress, StoredFile } from "../support/corpus";

export interface FileAddress extends Revision {
  path: string;
}

/** So that no large collection sets the standard for all. */
const MOST_OF_ONE_REPOSITORY = 150;
const NOT_PUBLISHED = /(?:^|\/)(?:tests?|testdata|fixtures?|evals?|examples?|templates?|assets|docs)\//;

/** The scorer opens only Markdown, so other files keep just their size. */
function storedFilesOf({ files }: SkillPackage): StoredFile[] {
  return files.map(({ path, bytes }) => ({
    path,
    size: bytes.length,
    ...(/\.md$/i.test(path) && { text: decodeText(bytes).text }),
  }));
}

/** Each name once, without test data and translations, in an order that favours no part of the alphabet. */
function sampleOf(skills: FoundSkill[]): FoundSkill[] {
  const published = skills.filter(({ path }) => !NOT_PUBLISHED.test(path));
  const lotOf = ({ name }: FoundSkill): string => createHash("sha256").update(name).digest("hex");
  const byLot = new Map(published.map((skill) => [lotOf(skill), skill]));
  return [...byLot]
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .slice(0, MOST_OF_ONE_REPOSITORY)
    .map(([, skill]) => skill);
}

export interface Downloader {
  filesOf(address: SkillAddress): Promise<StoredFile[]>;
  textOf(address: FileAddress): Promise<string>;
  descriptionOf(address: FileAddress): Promise<string>;
  /** The addresses of the skills that stand for a repository among public skills. */
  sample(revision: Revision): Promise<SkillAddress[]>;
}

/** Reads GitHub as the product does: one archive for each revision. */
export function createDownloader(http: HttpClient): Downloader {
  const sources = createSources(http);
  let last: { url: string; skills: Promise<FoundSkill[]> } | undefined;

  function skillsAt({ repo, commit }: Revision): Promise<FoundSkill[]> {
    const url = `https://github.com/${repo}/tree/${commit}`;
    if (last?.url !== url) {
      last = { url, skills: sources.find({ kind: "text", text: url }, "all").then(({ skills }) => skills) };
    }
    return last.skills;
  }

  async function textOf({ repo, commit, path }: FileAddress): Promise<string> {
    const { status, body } = await http.get(`https://raw.githubusercontent.com/${repo}/${commit}/${encodePath(path)}`);
    if (status !== 200) throw new Error(`GitHub answered ${status} for ${path}.`);
    return decodeText(body).text;
  }

  return {
    textOf,
    async filesOf(address) {
      const skill = (await skillsAt(address)).find(({ path }) => path === address.dir);
      if (!skill) throw new Error("There is no skill in that folder.");
      return storedFilesOf(await skill.load());
    },
    async descriptionOf(address) {
      const frontmatter = parseFrontmatter((await textOf(address)).split("\n"));
      return normaliseDescription(fieldText(frontmatter, "description"));
    },
    sample: async (revision) => sampleOf(await skillsAt(revision)).map(({ path }) => ({ ...revision, dir: path })),
  };
}
