import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { MEGABYTE } from "@/lib/model/sizes";
import { decodeText } from "@/lib/skill/decode";
import { fieldText, parseFrontmatter } from "@/lib/skill/frontmatter";
import { normaliseDescription, type DescriptionPair } from "@/lib/skilltester/compare-descriptions";

export interface LabelledPair extends DescriptionPair {
  kind: string;
  label: "near" | "different" | "unclear";
  testedFrom: { repo: string };
  currentFrom: { repo: string };
}

interface Version {
  name: string;
  description: string;
}

/** Of each kind, so that one large repository does not outweigh the rest. */
const PAIRS_PER_REPOSITORY = 40;
const SHORTEST_DESCRIPTION = 30;
/** The share of words in common. Below it two skills are no siblings; above it they are one skill under two names. */
const SIBLING_OVERLAP = { least: 0.2, most: 0.7 };

function git(repository: string, words: string[], input?: string): Buffer {
  return execFileSync("git", ["-C", repository, ...words], { input, maxBuffer: 2_000 * MEGABYTE });
}

/** Every description that each SKILL.md has had, by the skill's name and oldest first. */
function historiesIn(repository: string): Version[][] {
  const log = git(repository, [
    "log",
    "--reverse",
    "--raw",
    "--no-abbrev",
    "--no-renames",
    "--format=",
    "--",
    "*SKILL.md",
  ]);
  const changes = [...log.toString().matchAll(/^:\d+ 100\d+ \w+ (\w+) [AM]\t(.*)$/gm)];
  const blobs = git(repository, ["cat-file", "--batch"], changes.map(([, blob]) => `${blob}\n`).join(""));
  const histories = new Map<string, Version[]>();
  let at = 0;
  for (const [, , path = ""] of changes) {
    const start = blobs.indexOf("\n", at) + 1;
    const size = Number(blobs.toString("latin1", at, start).split(" ")[2] ?? -1);
    at = start + size + 1;
    const frontmatter = parseFrontmatter(decodeText(blobs.subarray(start, start + size)).text.split("\n"));
    const [name, description] = [
      fieldText(frontmatter, "name"),
      normaliseDescription(fieldText(frontmatter, "description")),
    ];
    if (name === "" || description.length < SHORTEST_DESCRIPTION) continue;
    const history = histories.get(`${name} ${path}`) ?? [];
    if (!history.some((version) => version.description === description)) history.push({ name, description });
    histories.set(`${name} ${path}`, history);
  }
  const longestLast = [...histories.values()].sort((left, right) => left.length - right.length);
  return [...new Map(longestLast.map((history) => [history[0]?.name, history])).values()];
}

function siblingsAmong(skills: Version[]): Version[][] {
  const words = skills.map(({ description }) => new Set(description.toLowerCase().match(/[\p{L}\p{N}]+/gu)));
  return words.flatMap((own, index) => {
    const overlaps = words.map((other) => {
      const shared = [...own].filter((word) => other.has(word)).length;
      const overlap = shared / (own.size + other.size - shared);
      return overlap > SIBLING_OVERLAP.most ? 0 : overlap;
    });
    const best = Math.max(...overlaps);
    const [skill, sibling] = [skills[index], skills[overlaps.indexOf(best)]];
    // A skill that was renamed would pass for its own sibling.
    if (!skill || !sibling || skill.name.includes(sibling.name) || sibling.name.includes(skill.name)) return [];
    return best >= SIBLING_OVERLAP.least ? [[skill, sibling]] : [];
  });
}

function currentNames(repository: string): Set<string> {
  const lines = git(repository, ["grep", "-h", "-m1", "^name:", "HEAD", "--", "*SKILL.md"]).toString().split("\n");
  return new Set(lines.map((line) => line.replace(/^name:|["']/g, "").trim()));
}

/**
 * Pairs labelled by a git repository's history, with no judgement: a skill's first and last descriptions are near,
 * and two skills that are worded most alike are different.
 */
export function minePairs(repository: string): LabelledPair[] {
  const histories = historiesIn(repository);
  const from = { repo: repository };
  const sample = (groups: Version[][], kind: string, label: LabelledPair["label"]): LabelledPair[] =>
    groups
      .map((group) => ({
        name: group[0]?.name,
        tested: group[0]?.description ?? "",
        current: group.at(-1)?.description ?? "",
      }))
      .map((pair) => ({ pair, lot: createHash("sha256").update(pair.tested).digest("hex") }))
      .sort((left, right) => left.lot.localeCompare(right.lot))
      .slice(0, PAIRS_PER_REPOSITORY)
      .map(({ pair }) => ({ ...pair, kind, label, testedFrom: from, currentFrom: from }));
  const names = currentNames(repository);
  const latest = histories.flatMap((history) => history.slice(-1)).filter(({ name }) => names.has(name));
  return [
    ...sample(
      histories.filter((history) => history.length > 1),
      "revision",
      "near",
    ),
    ...sample(siblingsAmong(latest), "sibling", "different"),
  ];
}
