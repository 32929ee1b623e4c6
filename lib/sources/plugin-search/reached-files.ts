import { skillMemory } from "@/lib/capacity/memory";
import { LIMITS } from "@/lib/model/limits";
import type { AbsentFile, PackageFile } from "@/lib/model/package";
import { decodeText, looksBinary } from "@/lib/skill/decode";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import { pace } from "../pace";
import { checkFileCount, checkSkillSize } from "../skill-limits";
import type { FileTree } from "../tree/file-tree";
import { joinPath, relativeTo } from "../tree/paths";
import { createPathFinder, mayBeCode } from "./named-paths";

/** Code runs, a manifest declares and a page instructs. Other data is read, but what it names is not. */
function leadsOn(from: string, path: string): boolean {
  return mayBeCode(path) || (isMarkdownPath(from) ? isMarkdownPath(path) : !mayBeCode(from));
}

/** Reads the seeds, and whatever they name in turn. */
export async function readReachedFiles(
  tree: FileTree,
  root: string,
  { seeds, entryText = "" }: { seeds: string[]; entryText?: string },
): Promise<{ files: PackageFile[]; absent: AbsentFile[] }> {
  const { filesIn, namedIn } = createPathFinder(tree, root);
  const leading = new Set([
    ...seeds.flatMap((seed) => (tree.entries.has(seed) ? [seed] : filesIn(seed))),
    ...namedIn(joinPath(root, "entry.json"), entryText),
  ]);
  const data = new Set<string>();
  const files: PackageFile[] = [];
  const absent: AbsentFile[] = [];
  let total = 0;

  async function read(inTree: string): Promise<PackageFile | undefined> {
    checkFileCount(leading.size + data.size);
    await pace();
    const path = relativeTo(root, inTree);
    const entry = tree.entries.get(inTree);
    const resolution = tree.resolve(inTree);
    if ("problem" in resolution) {
      absent.push({ path, reason: resolution.problem, ...(entry?.kind === "symlink" && { target: entry.target }) });
      return undefined;
    }
    if (tree.isFolder(resolution.path)) {
      // The client replaces a link to a folder with that folder's files.
      for (const inner of filesIn(resolution.path)) leading.add(joinPath(inTree, relativeTo(resolution.path, inner)));
      return undefined;
    }
    const bytes = await tree.read(inTree, LIMITS.skillBytes);
    if (!bytes) {
      absent.push({ path, reason: entry?.kind === "absent" ? entry.reason : "not-downloaded" });
      return undefined;
    }
    checkSkillSize((total += bytes.length));
    skillMemory.hold(bytes.length);
    files.push({ path, bytes });
    return { path, bytes };
  }

  for (const from of leading) {
    const file = await read(from);
    if (!file || looksBinary(file.bytes, from)) continue;
    const { text } = decodeText(file.bytes.subarray(0, LIMITS.mainFileBytes), from);
    for (const path of namedIn(from, text)) (leadsOn(from, path) ? leading : data).add(path);
  }
  for (const path of data) if (!leading.has(path)) await read(path);
  return { files: files.sort((left, right) => (left.path < right.path ? -1 : 1)), absent };
}
