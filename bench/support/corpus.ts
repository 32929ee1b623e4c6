import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { SkillContent } from "@/lib/model/package";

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

interface CorpusLine {
  repo: string;
  dir: string;
  labels: CorpusLabels;
  files: { path: string; size: number; text?: string }[];
}

export interface CorpusSkill extends Omit<CorpusLine, "files"> {
  content: SkillContent;
}

/** `location` is a corpus folder or the named file in it. Ends the process with a usage line when there is neither. */
export function readCorpusFile<Line>(location: string | undefined, fileName: string): Line[] {
  const isFolder = location !== undefined && statSync(location, { throwIfNoEntry: false })?.isDirectory();
  const file = isFolder ? path.join(location, fileName) : location;
  if (file === undefined || !statSync(file, { throwIfNoEntry: false })) {
    console.error(`Name the folder that holds ${fileName}, or the file itself, after "--".`);
    process.exit(2);
  }
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.filter((line) => line.trim() !== "").map((line) => JSON.parse(line) as Line);
}

/** The corpus has the text of Markdown files only. Other files become absent ones, with their path and size. */
export function readCorpus(location: string | undefined): CorpusSkill[] {
  return readCorpusFile<CorpusLine>(location, "skills.jsonl").map(({ repo, dir, labels, files }) => ({
    repo,
    dir,
    labels,
    content: {
      folderName: path.posix.basename(dir) || null,
      mainFile: files.find((file) => file.path.toLowerCase() === "skill.md")?.path ?? "SKILL.md",
      files: files.flatMap(({ path, text }) => (text === undefined ? [] : [{ path, bytes: Buffer.from(text) }])),
      absent: files.flatMap(({ path, size, text }) =>
        text === undefined ? [{ path, size, reason: "not-downloaded" as const }] : [],
      ),
    },
  }));
}
