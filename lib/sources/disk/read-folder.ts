import { existsSync, readdirSync, readFileSync, readlinkSync, realpathSync, statSync, type Dirent } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { SkillbentoError } from "@/lib/model/errors";
import type { AbsentFile, PackageFile, SkillContent } from "@/lib/model/package";
import { checkFileCount, checkMainFileSize, checkSkillSize } from "../skill-limits";
import { isMainFile, joinPath } from "../tree/paths";
import { finishContent } from "../tree/skill-content";

// The calls here are synchronous: only the command line reads the disk, and for small files they are far quicker.

/** For what may be missing or forbidden on someone's disk. */
export function attempt<Result>(call: () => Result): Result | null {
  try {
    return call();
  } catch {
    return null;
  }
}

export function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** How far links are followed: within the checkout, so that a pull request cannot link to a runner's secrets. */
export function boundaryOf(folder: string): string {
  for (let current = folder; current !== dirname(current) && current !== homedir(); current = dirname(current)) {
    if (existsSync(join(current, ".git"))) return current;
  }
  return folder;
}

/** The real path that a link in a skill may be read from, or why it may not. */
export function followLink(link: string, boundary: string): { real: string } | { reason: AbsentFile["reason"] } {
  const real = attempt(() => realpathSync(link));
  if (real === null) return { reason: "symlink-broken" };
  // Skill managers link one SKILL.md into many agents' folders.
  const isSharedMainFile = isMainFile(basename(link)) && isMainFile(basename(real));
  const isInside = contains(boundary, real) && !relative(boundary, real).split(sep).includes(".git");
  return isInside || isSharedMainFile ? { real } : { reason: "symlink-escapes" };
}

/** Windows keeps no such bit. */
function isExecutable(mode: number): boolean | undefined {
  return process.platform === "win32" ? undefined : (mode & 0o111) !== 0;
}

export interface SkillFolder {
  /** The real path. */
  folder: string;
  folderName: string | null;
  mainFile: string;
  boundary: string;
}

export function readSkillFolder({ folder, folderName, mainFile, boundary }: SkillFolder): SkillContent {
  const files: PackageFile[] = [];
  const absent: AbsentFile[] = [];
  let totalBytes = 0;
  let links = 0;

  function addFile(file: string, path: string): void {
    const stats = attempt(() => statSync(file));
    if (stats?.isFile()) {
      if (path === mainFile) checkMainFileSize(stats.size);
      checkSkillSize((totalBytes += stats.size));
    }
    // Reading a pipe or a device would never end.
    const bytes = stats?.isFile() ? attempt(() => readFileSync(file)) : null;
    if (bytes && stats) files.push({ path, bytes, executable: isExecutable(stats.mode) });
    else absent.push({ path, reason: "unreadable" });
  }

  function addLink(link: string, path: string, open: string[]): void {
    checkFileCount(++links);
    const target = readlinkSync(link);
    const followed = followLink(link, boundary);
    if ("reason" in followed) absent.push({ path, reason: followed.reason, target });
    else if (open.some((above) => contains(followed.real, above)))
      absent.push({ path, reason: "symlink-broken", target });
    else if (statSync(followed.real).isDirectory()) addFolder(followed.real, path, open);
    else addFile(followed.real, path);
  }

  function addFolder(directory: string, prefix: string, open: string[]): void {
    const children = attempt((): Dirent[] => readdirSync(directory, { withFileTypes: true }));
    if (!children) absent.push({ path: prefix, reason: "unreadable" });
    for (const child of children ?? []) {
      if (child.name === ".git") continue;
      const [file, path] = [join(directory, child.name), joinPath(prefix, child.name)];
      if (child.isDirectory()) addFolder(file, path, [...open, directory]);
      else if (child.isSymbolicLink()) addLink(file, path, [...open, directory]);
      else addFile(file, path);
      checkFileCount(files.length + absent.length);
    }
  }

  addFolder(folder, "", []);
  const content = finishContent({ folderName, mainFile, files, absent });
  if (content.files.some(({ path }) => path === mainFile)) return content;
  throw new SkillbentoError("unreadable", 422, `${join(folder, mainFile)} cannot be read. Check its permissions.`);
}
