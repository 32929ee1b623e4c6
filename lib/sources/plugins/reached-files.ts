import { posix } from "node:path";
import { skillMemory } from "@/lib/capacity/memory";
import { LIMITS } from "@/lib/model/limits";
import type { AbsentFile, PackageFile } from "@/lib/model/package";
import { decodeText, looksBinary } from "@/lib/skill/decode";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import { pace } from "../pace";
import { checkFileCount, checkSkillSize } from "../skill-limits";
import type { FileTree } from "../tree/file-tree";
import { ancestorsOf, isWithin, joinPath, parentOf, relativeTo } from "../tree/paths";

const PATH_LIKE = /[\p{L}\p{N}_.@/*-]{2,300}/gu;
const ROOT_VARIABLE = /\$\{?(?:\w*PLUGIN_ROOT|extensionPath)\}?(?:\\?["'])?(?:\$\{\/\})?/g;
/** What an import leaves off. */
const ENDINGS = [".py", ".js", ".mjs", ".cjs", ".ts", ".sh", "/__init__.py", "/index.js", "/index.ts"];
const NEVER_RUN_FOLDER = /(?:^|\/)(?:tests?|__tests__|fixtures|__pycache__|node_modules)\//;
/** Real files name a few thousand different things at most. */
const MAX_WORDS_PER_FILE = 20_000;

/** The ways in which a word of a file could be a path, from the plugin's folder or from the file's own. */
function pathsMeantBy(word: string, from: string, root: string): string[] {
  const written = (word.split("*", 1)[0] ?? "").replace(/\.$/, "");
  const spellings = [written];
  if (!isMarkdownPath(from) && !from.endsWith(".json")) {
    const modules = from.endsWith(".py") ? [written.replaceAll(".", "/")] : [written.replace(/\.js$/, "")];
    spellings.push(...modules.flatMap((name) => ENDINGS.map((ending) => name + ending)));
  }
  return [root, parentOf(from)].flatMap((base) => spellings.map((each) => posix.join(base || ".", each)));
}

/**
 * Reads the seeds, and whatever they name in turn. This decides what is fetched, so it errs toward too much: a path
 * that code puts together is caught by its folder. Skills' folders are entered only for a script that code names.
 */
export async function readReachedFiles(
  tree: FileTree,
  root: string,
  { seeds, entryText = "" }: { seeds: string[]; entryText?: string },
): Promise<{ files: PackageFile[]; absent: AbsentFile[] }> {
  const reached = new Set<string>();
  const knownNames = new Set(tree.under(root).flatMap((path) => path.split(/[/.]/)));
  const isInSkill = (path: string): boolean =>
    ancestorsOf(path).some((folder) => folder !== root && isWithin(root, folder) && tree.skillFolders.has(folder));

  function reachFolder(folder: string): void {
    for (const path of tree.under(folder))
      if (!isInSkill(path) && !NEVER_RUN_FOLDER.test(relativeTo(folder, path))) reached.add(path);
  }

  function follow(from: string, text: string): void {
    const words = [...new Set(text.replace(ROOT_VARIABLE, " ./").match(PATH_LIKE))].slice(0, MAX_WORDS_PER_FILE);
    for (const word of words.filter((each) => each.split(/[/.]/).some((part) => part && knownNames.has(part)))) {
      for (const path of pathsMeantBy(word, from, root).map((each) => each.replace(/\/$/, ""))) {
        if (!isWithin(root, path) || path === root) continue;
        if (!tree.entries.has(path)) {
          if (word.includes("/") && !isMarkdownPath(from) && tree.isFolder(path)) reachFolder(path);
        } else if (!isInSkill(path) || !(isMarkdownPath(from) || isMarkdownPath(path))) reached.add(path);
      }
    }
  }

  for (const seed of seeds) {
    if (tree.entries.has(seed)) reached.add(seed);
    else reachFolder(seed);
  }
  follow(joinPath(root, "entry.json"), entryText);

  const files: PackageFile[] = [];
  const absent: AbsentFile[] = [];
  let total = 0;
  for (const inTree of reached) {
    checkFileCount(reached.size);
    const path = relativeTo(root, inTree);
    const entry = tree.entries.get(inTree);
    const resolution = tree.resolve(inTree);
    if ("problem" in resolution) {
      absent.push({ path, reason: resolution.problem, ...(entry?.kind === "symlink" && { target: entry.target }) });
    } else if (tree.isFolder(resolution.path)) {
      // A link to a folder, which the client replaces with that folder's files.
      if (!tree.skillFolders.has(resolution.path))
        for (const inner of tree.under(resolution.path))
          reached.add(joinPath(inTree, relativeTo(resolution.path, inner)));
    } else {
      const bytes = await tree.read(inTree, LIMITS.skillBytes);
      if (!bytes) {
        absent.push({ path, reason: entry?.kind === "absent" ? entry.reason : "not-downloaded" });
        continue;
      }
      checkSkillSize((total += bytes.length));
      skillMemory.hold(bytes.length);
      files.push({ path, bytes });
      if (!looksBinary(bytes, path)) follow(inTree, decodeText(bytes.subarray(0, LIMITS.mainFileBytes), path).text);
    }
    await pace();
  }
  return { files: files.sort((left, right) => (left.path < right.path ? -1 : 1)), absent };
}
