import pLimit from "p-limit";
import { checkSkillCount } from "../skill-limits";
import type { Note, SourceRequest } from "../source";
import type { FileTree } from "../tree/file-tree";
import { ancestorsOf, isMainFile, isWithin, parentOf, relativeTo } from "../tree/paths";
import { readName } from "./skill-header";

export interface Candidate {
  folder: string;
  name: string;
  /** Notes that concern this skill alone. */
  notes: Note[];
}

export interface Selection {
  candidates: Candidate[];
  notes: Note[];
  /** The installer may read the source otherwise, and so install other skills than these. */
  isUncertain?: boolean;
}

export interface Search {
  tree: FileTree;
  /** The real path of the folder where the search starts. */
  base: string;
  request: SourceRequest;
}

/** How one installer finds skills, and how it tells which of them a name means. */
export interface Discovery {
  discover(search: Search): Promise<Selection>;
  matches(candidate: Candidate, wanted: string): boolean;
  /** Paths within a skill that the installer does not copy. */
  leaveOut?: RegExp;
}

const PARALLEL_READS = 8;
export const NEVER_SEARCHED = /(?:^|\/)(?:\.git|node_modules|__MACOSX)(?:\/|$)/;

export function readEach<Result>(folders: string[], read: (folder: string) => Promise<Result>): Promise<Result[]> {
  checkSkillCount(folders.length);
  const limit = pLimit(PARALLEL_READS);
  return Promise.all(folders.map((folder) => limit(read, folder))).finally(limit.clearQueue);
}

export function candidatesAt(tree: FileTree, folders: string[]): Promise<Candidate[]> {
  return readEach([...new Set(folders)], async (folder) => ({ folder, name: await readName(tree, folder), notes: [] }));
}

/** Those of the folders that are skills. */
export async function selectionAt(tree: FileTree, folders: string[]): Promise<Selection> {
  const skillFolders = folders.filter((folder) => tree.skillFolders.has(folder));
  return { candidates: await candidatesAt(tree, skillFolders), notes: [] };
}

export function depthBelow(base: string, folder: string): number {
  return folder === base ? 0 : relativeTo(base, folder).split("/").length;
}

/** Whether another skill's folder lies between `base` and this one. */
export function isNested(tree: FileTree, base: string, folder: string): boolean {
  return ancestorsOf(folder).some((above) => above !== base && isWithin(base, above) && tree.skillFolders.has(above));
}

/** Skill folders up to `depth` below a container, not looking inside other skills. The container may be a link. */
export function skillFoldersIn(tree: FileTree, container: string, depth: number): string[] {
  const real = tree.folderAt(container);
  if (real === null) return [];
  return tree
    .skillFoldersUnder(real)
    .filter((folder) => folder !== real && depthBelow(real, folder) <= depth && !isNested(tree, real, folder));
}

/** A folder of nothing but links to another skill's files is that skill over again. */
function isAlias(tree: FileTree, base: string, folder: string): boolean {
  const main = tree.resolve(`${folder}/${tree.skillFolders.get(folder)}`);
  if (!("path" in main) || parentOf(main.path) === folder) return false;
  const isOtherSkill = isMainFile(main.path) && isWithin(base, main.path);
  return isOtherSkill && tree.under(folder).every((path) => tree.entries.get(path)?.kind === "symlink");
}

/** Every skill, nested ones included. */
export function wholeTree(tree: FileTree, base: string): Promise<Candidate[]> {
  const folders = tree
    .skillFoldersUnder(base)
    .filter((folder) => !NEVER_SEARCHED.test(relativeTo(base, folder)) && !isAlias(tree, base, folder));
  return candidatesAt(tree, folders);
}

/** As skills.sh makes a page's address from a name. */
export function slugOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_]+/g, "-")
    .replace(/[^\p{L}\p{N}-]/gu, "")
    .replace(/-+/g, "-")
    .replace(/^-|-$/g, "");
}

export const hasName = ({ name }: { name: string }, wanted: string): boolean =>
  name.toLowerCase() === wanted.toLowerCase();
