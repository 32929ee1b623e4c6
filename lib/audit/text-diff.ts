import { structuredPatch, type StructuredPatchHunk } from "diff";
import type { WordChange } from "@/lib/model/benchmark";
import type { ReportFile } from "@/lib/model/package";
import type { DiffLine, FileChange, FilePatch } from "@/lib/model/version-diff";
import { wordDiff } from "@/lib/skill/word-diff";

/** A diff takes time in proportion to the square of the edits, and these texts are a stranger's. */
const MAX_EDITS = 600;
/** For all files together. Long files of repeated lines are slow even within that number of edits. */
const MAX_MILLISECONDS = 2_000;
const MAX_PATCHED_FILES = 30;
const MAX_LINES_PER_FILE = 200;
const MAX_LINE_CHARACTERS = 1_000;
const MAX_WORDING_CHARACTERS = 4_000;

/** Null when the two texts are the same. */
export function diffWording(before: string, after: string): WordChange[] | null {
  if (before === after) return null;
  return wordDiff(before.slice(0, MAX_WORDING_CHARACTERS), after.slice(0, MAX_WORDING_CHARACTERS));
}

/** Line diffs of the first text files that were added or changed. */
export function patchFiles(changes: FileChange[], before: ReportFile[], after: ReportFile[]): FilePatch[] {
  const textOf = (files: ReportFile[], path: string): string | undefined =>
    files.find((file) => file.path === path)?.text;
  const deadline = Date.now() + MAX_MILLISECONDS;
  return changes
    .filter(({ change, isText }) => isText && (change === "added" || change === "changed"))
    .slice(0, MAX_PATCHED_FILES)
    .flatMap(({ path }) => {
      const text = textOf(after, path);
      return text === undefined ? [] : [patchOf(path, textOf(before, path), text, deadline)];
    });
}

function patchOf(path: string, before: string | undefined, after: string, deadline: number): FilePatch {
  const hunks = before === undefined ? [wholeFile(after)] : changedHunks(before, after, deadline);
  if (!hunks) return { path, hunks: null, omittedLines: 0 };
  let room = MAX_LINES_PER_FILE;
  const shown = hunks.map((lines) => {
    const kept = lines.slice(0, Math.max(room, 0)).map(clipped);
    room -= lines.length;
    return kept;
  });
  return { path, hunks: shown.filter((lines) => lines.length > 0), omittedLines: Math.max(-room, 0) };
}

function wholeFile(text: string): DiffLine[] {
  const lines = text.replace(/\n$/, "").split("\n");
  return lines.map((line, index) => ({ kind: "added", line: index + 1, text: line }));
}

function changedHunks(before: string, after: string, deadline: number): DiffLine[][] | undefined {
  const limits = { maxEditLength: MAX_EDITS, timeout: deadline - Date.now() };
  return structuredPatch("", "", before, after, "", "", { context: 2, ...limits })?.hunks.map(linesOf);
}

function linesOf({ lines, oldStart, newStart }: StructuredPatchHunk): DiffLine[] {
  let [oldLine, newLine] = [oldStart, newStart];
  return lines.flatMap((line): DiffLine[] => {
    const text = line.slice(1);
    if (line.startsWith("+")) return [{ kind: "added", line: newLine++, text }];
    if (line.startsWith("-")) return [{ kind: "removed", line: oldLine++, text }];
    if (line.startsWith("\\")) return [];
    oldLine += 1;
    return [{ kind: "same", line: newLine++, text }];
  });
}

function clipped(line: DiffLine): DiffLine {
  const extra = line.text.length - MAX_LINE_CHARACTERS;
  return extra > 0 ? { ...line, text: `${line.text.slice(0, MAX_LINE_CHARACTERS)}… (${extra} more characters)` } : line;
}
