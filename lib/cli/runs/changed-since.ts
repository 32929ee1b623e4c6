import { execFile } from "node:child_process";
import { realpathSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import type { SubjectKind } from "@/lib/model/oversight";
import { attempt } from "@/lib/sources/disk/read-folder";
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

function withFoldersAbove(file: string): string[] {
  return path.dirname(file) === file ? [file] : [file, ...withFoldersAbove(path.dirname(file))];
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
  const files = new Set([...edited, ...untracked].map((file) => path.resolve(root, file)));
  const holders = new Set([...files].flatMap(withFoldersAbove));
  const links = tracked
    .filter((entry) => entry.startsWith(LINK_MODE))
    .map((entry) => path.resolve(root, entry.slice(entry.indexOf("\t") + 1)));
  const realPathOf = (file: string): string => attempt(() => realpathSync(file)) ?? file;
  // A link changes with what it leads to, and a new link changes where its target is loaded from.
  const changed = new Set([
    ...files,
    ...[...files].map(realPathOf),
    ...links.filter((link) => holders.has(realPathOf(link))),
  ]);
  const changedWithin = new Set([...changed].flatMap(withFoldersAbove));
  // A marketplace's entry can give a plugin hooks of its own.
  const hasNewCatalogue = [...files].some((file) => path.basename(file) === "marketplace.json");
  // A change above a folder is a submodule or a link that holds it.
  const holdsChange = (other: string): boolean =>
    changedWithin.has(other) || withFoldersAbove(other).some((above) => changed.has(above));
  return (other, kind) => (kind === "plugin" && hasNewCatalogue) || holdsChange(other);
}
