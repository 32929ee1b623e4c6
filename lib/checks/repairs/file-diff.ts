import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { PackageFile } from "@/lib/model/package";
import { savedText } from "./apply-changes";

/** Diffing takes quadratic time in the number of changed lines. */
const MAX_CHANGED_LINES = 1_000;

/** A unified diff of the text, for `git apply` or `patch -p1`. Null when too many lines differ. */
export function textDiff(before: PackageFile, after: PackageFile): string | null {
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY, maxEditLength: MAX_CHANGED_LINES };
  const [from, to] = [`a/${before.path}`, `b/${after.path}`];
  return createTwoFilesPatch(from, to, savedText(before), savedText(after), undefined, undefined, options) ?? null;
}

/** What differs between two states of a file, in Git's words where it is not the text. */
export function fileDiff(before: PackageFile, after: PackageFile): string {
  const header = `diff --git a/${before.path} b/${after.path}\n`;
  if (before.path !== after.path) return `${header}rename from ${before.path}\nrename to ${after.path}\n`;
  if (before.executable !== after.executable) return `${header}old mode 100644\nnew mode 100755\n`;
  return textDiff(before, after) ?? `Files a/${before.path} and b/${after.path} differ\n`;
}
