import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { SkillContent } from "@/lib/model/package";

/** Labels and pinned addresses, which are part of the project. */
export const ADDRESS_FOLDER = fileURLToPath(new URL("../data", import.meta.url));
/** The same with their text, as `npm run corpus` writes them. */
export const CORPUS_FOLDER = fileURLToPath(new URL("../corpus", import.meta.url));

export interface CorpusLabels {
  judge: number[];
  evaluator: number[];
  ear: number[];
  trigger: number;
  pattern: string;
  audience: string;
  failures: string[];
  needs: string[];
}

export interface Revision {
  repo: string;
  commit: string;
}

export interface SkillAddress extends Revision {
  /** The skill's folder; empty at the root. */
  dir: string;
}

export interface StoredFile {
  path: string;
  size: number;
  text?: string;
}

export interface DownloadedSkill extends SkillAddress {
  content: SkillContent;
}

export interface CorpusSkill extends DownloadedSkill {
  labels: CorpusLabels;
}

export function readJsonLines<Line>(file: string): Line[] {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.filter((line) => line.trim() !== "").map((line) => JSON.parse(line) as Line);
}

function stopForLackOf(fileName: string, file: string): never {
  console.error(
    `${file} is missing, or holds no text. Download it with: npm run corpus -- ${path.parse(fileName).name}`,
  );
  process.exit(2);
}

/** `location` is a corpus folder or the named file in it, and by default the downloaded corpus. */
export function readCorpusFile<Line>(location: string | undefined, fileName: string): Line[] {
  const isFile = location !== undefined && statSync(location, { throwIfNoEntry: false })?.isFile();
  const file = isFile ? location : path.join(location ?? CORPUS_FOLDER, fileName);
  return statSync(file, { throwIfNoEntry: false }) ? readJsonLines(file) : stopForLackOf(fileName, file);
}

/** The corpus has the text of Markdown files only. Other files become absent ones, with their path and size. */
function contentOf(dir: string, files: StoredFile[]): SkillContent {
  return {
    folderName: path.posix.basename(dir) || null,
    mainFile: files.find((file) => file.path.toLowerCase() === "skill.md")?.path ?? "SKILL.md",
    files: files.flatMap(({ path, text }) => (text === undefined ? [] : [{ path, bytes: Buffer.from(text) }])),
    absent: files.flatMap(({ path, size, text }) =>
      text === undefined ? [{ path, size, reason: "not-downloaded" as const }] : [],
    ),
  };
}

/** A set of skills, each with the further fields of its line. */
export function readSkillSet<Fields>(location: string | undefined, fileName: string): (DownloadedSkill & Fields)[] {
  return readCorpusFile<SkillAddress & { files?: StoredFile[] }>(location, fileName).map(({ files, ...fields }) => {
    if (!files) stopForLackOf(fileName, `${fileName} in ${location}`);
    return { ...(fields as SkillAddress & Fields), content: contentOf(fields.dir, files) };
  });
}

export function readCorpus(location: string | undefined): CorpusSkill[] {
  return readSkillSet<{ labels: CorpusLabels }>(location, "skills.jsonl");
}
