import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import type { SubjectKind } from "@/lib/model/oversight";
import { attempt, contains } from "@/lib/sources/disk/read-folder";
import { usageError } from "../user-files";

const OUTPUT_BYTES = 256 * 1024 * 1024;
const LINK_MODE = "120000";

/** A checkout's settings can name a program to watch its files. That is switched off, so that reading runs nothing. */
async function git(folder: string, ...words: string[]): Promise<string> {
  const options = { cwd: folder, maxBuffer: OUTPUT_BYTES };
  return (await promisify(execFile)("git", ["-c", "core.fsmonitor=false", ...words], options)).stdout;
}

async function listed(folder: string, ...words: string[]): Promise<string[]> {
  return (await git(folder, ...words, "-z")).split("\0").filter(Boolean);
}

async function repositoryOf(folder: string): Promise<string> {
  const root = await git(folder, "rev-parse", "--show-toplevel").catch((error: NodeJS.ErrnoException) => {
    throw usageError(
      error.code === "ENOENT"
        ? "--changed-since needs git, which was not found."
        : `--changed-since needs a git repository, and git finds none at ${folder}.`,
    );
  });
  return realpathSync(root.trimEnd());
}

/** Where the two histories part, so that what others have merged since is not counted. */
async function forkPoint(root: string, ref: string): Promise<string> {
  const commit = await git(root, "merge-base", "--end-of-options", ref, "HEAD").catch(() => {
    throw usageError(
      `--changed-since: git knows no branch or commit "${ref}" that shares history with this one. A shallow clone must fetch it first (fetch-depth: 0).`,
    );
  });
  return commit.trim();
}

/** Tells whether a folder holds a change since `ref`: committed or not, new, edited or deleted, or behind a link. */
export async function changesSince(
  ref: string,
  folder: string,
): Promise<(folder: string, kind: SubjectKind) => boolean> {
  const root = await repositoryOf(folder);
  const base = await forkPoint(root, ref);
  const [edited, untracked, tracked] = await Promise.all([
    listed(root, "diff", base, "--name-only", "--no-renames", "--no-relative"),
    listed(root, "ls-files", "--others", "--exclude-standard"),
    listed(root, "ls-files", "--stage"),
  ]);
  const files = [...edited, ...untracked].map((file) => path.resolve(root, file));
  const links = tracked
    .filter((entry) => entry.startsWith(LINK_MODE))
    .map((entry) => path.resolve(root, entry.slice(entry.indexOf("\t") + 1)))
    .filter((link) => {
      const target = attempt(() => realpathSync(link));
      return target === null || files.some((file) => contains(target, file));
    });
  const changed = [...files, ...links];
  // A marketplace's entry can give a plugin hooks of its own.
  const hasNewCatalogue = files.some((file) => path.basename(file) === "marketplace.json");
  // A change above a folder is a submodule or a link that holds it.
  const holdsChange = (other: string): boolean =>
    changed.some((file) => contains(other, file) || contains(file, other));
  return (other, kind) => (kind === "plugin" && hasNewCatalogue) || holdsChange(other);
}
