import pLimit from "p-limit";
import { skillMemory } from "@/lib/capacity/memory";
import { SkillbentoError } from "@/lib/model/errors";
import type { AbsentFile, PackageFile, SkillContent } from "@/lib/model/package";
import { pace } from "../pace";
import { checkFileCount, checkMainFileSize, checkSkillSize } from "../skill-limits";
import { someOf, type Note } from "../source";
import type { FileEntry, FileTree, TreeEntry } from "./file-tree";
import { isWithin, joinPath, relativeTo } from "./paths";
import { finishContent } from "./skill-content";

export interface PackOptions {
  folderName: string | null;
  /** Entries that the tree lacks or has wrong, by their path in the tree. */
  extra?: ReadonlyMap<string, TreeEntry>;
  /** Paths within the skill that its installer would not copy. */
  leaveOut?: RegExp;
  signal?: AbortSignal;
}

interface Plan {
  files: Map<string, FileEntry>;
  absent: AbsentFile[];
  linkedFromOutside: string[];
  leftOut: string[];
}

const PARALLEL_READS = 6;
const GIT_FOLDER = /(?:^|\/)\.git\//;

/** Decides what the package holds, without reading any of it. Links are replaced by their targets, as installers do. */
function planSkill(tree: FileTree, root: string, { extra = new Map(), leaveOut }: PackOptions): Plan {
  const plan: Plan = { files: new Map(), absent: [], linkedFromOutside: [], leftOut: [] };
  let visited = 0;

  function addFolder(folder: string, as: string, followed: string[]): void {
    for (const path of tree.under(folder)) {
      if (!extra.has(path)) add(path, joinPath(as, relativeTo(folder, path)), followed);
    }
  }

  function addLink(path: string, as: string, target: string, followed: string[]): void {
    const resolution = tree.resolve(extra.has(path) ? `${path}/../${target}` : path);
    if ("problem" in resolution) {
      plan.absent.push({ path: as, reason: resolution.problem, target });
    } else if (followed.includes(path) || isWithin(resolution.path, path)) {
      plan.absent.push({ path: as, reason: "symlink-broken", target });
    } else {
      if (!isWithin(root, resolution.path)) plan.linkedFromOutside.push(as);
      if (tree.entries.has(resolution.path)) add(resolution.path, as, followed);
      else addFolder(resolution.path, as, [...followed, path]);
    }
  }

  function add(path: string, as: string, followed: string[]): void {
    const entry = extra.get(path) ?? tree.entries.get(path);
    if (!entry) return;
    // Behind a link everything counts, so that links to links cannot multiply without bound.
    if (followed.length > 0) checkFileCount(Math.ceil(++visited / 2));
    if (GIT_FOLDER.test(as)) return;
    if (leaveOut?.test(as)) plan.leftOut.push(as);
    else if (entry.kind === "file") plan.files.set(as, entry);
    else if (entry.kind === "absent") plan.absent.push({ path: as, reason: entry.reason });
    else addLink(path, as, entry.target, followed);
    checkFileCount(plan.files.size + plan.absent.length);
  }

  addFolder(root, "", []);
  for (const path of extra.keys()) add(path, relativeTo(root, path), []);
  return plan;
}

function notesOn({ files, linkedFromOutside, leftOut }: Plan): Note[] {
  const marked = (mark: FileEntry["inArchive"]): string[] =>
    [...files].filter(([, entry]) => entry.inArchive === mark).map(([path]) => path);
  const lists: [code: string, paths: string[], what: string][] = [
    ["hidden-files", marked("hidden"), "The repository's archive hides files (export-ignore) that a clone installs"],
    [
      "altered-files",
      marked("altered"),
      "The repository's archive rewrites files, so they were read as a clone has them",
    ],
    [
      "unconfirmed-files",
      marked("unconfirmed"),
      "These files may differ in a clone, and could not be fetched to compare",
    ],
    ["linked-files", linkedFromOutside, "Symbolic links bring in content from outside the skill's folder"],
    ["files-left-out", leftOut, "The installer does not copy these files, so they are not part of the report"],
  ];
  return lists
    .filter(([, paths]) => paths.length > 0)
    .map(([code, paths, what]) => ({ code, message: `${what}: ${someOf(paths)}.` }));
}

/** Reads one skill out of a tree. Limits are checked on the declared sizes first, so a bomb is never inflated. */
export async function packSkill(
  tree: FileTree,
  folder: string,
  options: PackOptions,
): Promise<{ content: SkillContent; notes: Note[] }> {
  const mainFile = tree.skillFolders.get(folder) ?? "SKILL.md";
  const plan = planSkill(tree, folder, options);
  checkMainFileSize(plan.files.get(mainFile)?.size ?? 0);
  const declared = [...plan.files.values()].reduce((total, { size = 0 }) => total + size, 0);
  checkSkillSize(declared);
  skillMemory.hold(declared);

  const files: PackageFile[] = [];
  const limit = pLimit(PARALLEL_READS);
  let total = 0;
  const read = async ([path, entry]: [string, FileEntry]): Promise<void> => {
    options.signal?.throwIfAborted();
    await pace();
    const bytes = await entry.read();
    if (!bytes) return void plan.absent.push({ path, reason: "not-downloaded", size: entry.size });
    if (path === mainFile) checkMainFileSize(bytes.length);
    checkSkillSize((total += bytes.length));
    if (entry.size === undefined) skillMemory.hold(bytes.length);
    files.push({ path, bytes, executable: entry.executable });
  };
  await Promise.all([...plan.files].map((file) => limit(read, file))).finally(limit.clearQueue);

  const content = finishContent({ folderName: options.folderName, mainFile, files, absent: plan.absent });
  if (!content.files.some(({ path }) => path === mainFile)) {
    throw new SkillbentoError("source-failed", 502, "SKILL.md is listed but could not be downloaded. Try again later.");
  }
  return { content, notes: notesOn(plan) };
}
