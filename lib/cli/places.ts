import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { localPathOf } from "./targets";

/** Where a source's own paths start, as seen from two places. Both are empty for what is not a local folder. */
export interface Place {
  /** For SARIF and annotations. */
  fromRepository: string;
  /** For people and their editors. */
  fromHere: string;
}

export const NO_PLACE: Place = { fromRepository: "", fromHere: "" };

function repositoryAround(folder: string): string | undefined {
  if (existsSync(path.join(folder, ".git"))) return folder;
  return path.dirname(folder) === folder ? undefined : repositoryAround(path.dirname(folder));
}

function isInside(parent: string, folder: string): boolean {
  const relative = path.relative(parent, folder);
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

function withSlashes(file: string): string {
  return file.split(path.sep).join("/");
}

/** Outside a git repository, the working folder counts as its root, or failing that the target itself. */
export function placeOf(target: string): Place {
  const given = localPathOf(target);
  if (given === null || !existsSync(given)) return NO_PLACE;
  const isFolder = statSync(given).isDirectory();
  if (!isFolder && !/\.md$/i.test(given)) return NO_PLACE;
  const folder = realpathSync(isFolder ? given : path.dirname(given));
  const here = process.cwd();
  const root = repositoryAround(folder) ?? (isInside(here, folder) ? here : folder);
  return {
    fromRepository: withSlashes(path.relative(root, folder)),
    fromHere: withSlashes(isInside(here, folder) ? path.relative(here, folder) : folder),
  };
}

export function joinPaths(...parts: string[]): string {
  return parts.filter((part) => part !== "" && part !== ".").join("/");
}
