import { posix } from "node:path";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import { extensionOf, languageOf } from "@/lib/skill/scripts/languages";
import type { FileTree } from "../tree/file-tree";
import { ancestorsOf, isWithin, parentOf, relativeTo } from "../tree/paths";

const PATH_LIKE = /[\p{L}\p{N}_.@/*-]{2,300}/gu;
const ROOT_VARIABLE = /\$\{?(?:\w*PLUGIN_ROOT|extensionPath)\}?(?:\\?["'])?(?:\$\{\/\})?/g;
/** What an import leaves off. */
const ENDINGS = [".py", ".js", ".mjs", ".cjs", ".ts", ".sh", "/__init__.py", "/index.js", "/index.ts"];
const NEVER_RUN_FOLDER = /(?:^|\/)(?:tests?|__tests__|fixtures|__pycache__|node_modules)\//;
/** Real files name a few thousand different things at most. */
const MAX_WORDS_PER_FILE = 20_000;

export const mayBeCode = (path: string): boolean => extensionOf(path) === "" || languageOf(path, "") !== null;

export interface PathFinder {
  /** A folder's files, without its tests and its skills, which have reports of their own. */
  filesIn(folder: string): string[];
  namedIn(from: string, text: string): string[];
}

/** The paths that a word could mean, from the plugin's folder or from the file's own. */
function pathsMeantBy(word: string, from: string, root: string): string[] {
  const written = (word.split("*", 1)[0] ?? "").replace(/\.$/, "");
  const moduleName = from.endsWith(".py") ? written.replaceAll(".", "/") : written.replace(/\.js$/, "");
  const isImportable = from.endsWith(".py") || (mayBeCode(from) && word.includes("/"));
  const spellings = [written, ...(isImportable ? ENDINGS.map((ending) => moduleName + ending) : [])];
  return [root, parentOf(from)]
    .flatMap((base) => spellings.map((each) => posix.join(base || ".", each).replace(/\/$/, "")))
    .filter((path) => isWithin(root, path) && path !== root);
}

/** This decides what is fetched, before anything is parsed, so it takes every word for a possible path. */
export function createPathFinder(tree: FileTree, root: string): PathFinder {
  const knownNames = new Set(tree.under(root).flatMap((path) => path.split(/[/.]/)));
  const isInSkill = (path: string): boolean =>
    ancestorsOf(path).some((folder) => folder !== root && isWithin(root, folder) && tree.skillFolders.has(folder));
  const filesIn = (folder: string): string[] =>
    tree.under(folder).filter((path) => !isInSkill(path) && !NEVER_RUN_FOLDER.test(relativeTo(folder, path)));

  function filesAt(path: string, word: string, from: string): string[] {
    const isPage = isMarkdownPath(from);
    // Code may start a skill's script, which then runs unasked too.
    if (tree.entries.has(path)) return !isInSkill(path) || (!isPage && mayBeCode(path)) ? [path] : [];
    if (isPage || !word.includes("/") || !tree.isFolder(path)) return [];
    // Code that names a folder may put a script's path together.
    return mayBeCode(from) ? filesIn(path).filter((file) => parentOf(file) === path && mayBeCode(file)) : filesIn(path);
  }

  function namedIn(from: string, text: string): string[] {
    const words = [...new Set(text.replace(ROOT_VARIABLE, " ./").match(PATH_LIKE))].slice(0, MAX_WORDS_PER_FILE);
    return (
      words
        // In prose, a bare name such as README.md is the user's own file.
        .filter((word) => !isMarkdownPath(from) || word.includes("/") || mayBeCode(word))
        .filter((word) => word.split(/[/.]/).some((part) => part !== "" && knownNames.has(part)))
        .flatMap((word) => pathsMeantBy(word, from, root).flatMap((path) => filesAt(path, word, from)))
    );
  }

  return { filesIn, namedIn };
}
