import { existsSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { contains } from "@/lib/sources/disk/read-folder";
import { fromHome, thisComputer, withSlashes } from "@/lib/sources/installed/computer";
import { localPathOf } from "./targets";

/** Where a source's own paths start. Both views are empty for what is not a local folder. */
export interface Place {
  kind: "folder" | "installed" | "archive" | "fetched";
  /** For SARIF and annotations. */
  fromRepository: string;
  /** For people and their editors. */
  fromHere: string;
  /** The whole path of the folder or archive. */
  onDisk?: string;
}

export const INSTALLED_PLACE: Place = { kind: "installed", fromRepository: "", fromHere: "" };
const FETCHED_PLACE: Place = { ...INSTALLED_PLACE, kind: "fetched" };

/** Claude Code gives each version of a plugin a folder of its own. Without it, an update is a change and not a swap. */
const CACHED_VERSION = /(?<=\/plugins\/cache\/[^/]+\/[^/]+)\/[^/]+/;

function repositoryAround(folder: string): string | undefined {
  if (existsSync(path.join(folder, ".git"))) return folder;
  return path.dirname(folder) === folder ? undefined : repositoryAround(path.dirname(folder));
}

/** Outside a git repository, the working folder counts as its root, or failing that the target itself. */
export function placeOf(target: string): Place {
  const given = localPathOf(target);
  if (given === null || !existsSync(given)) return FETCHED_PLACE;
  const isFolder = statSync(given).isDirectory();
  if (!isFolder && !/\.md$/i.test(given)) return { ...FETCHED_PLACE, kind: "archive", onDisk: realpathSync(given) };
  const folder = realpathSync(isFolder ? given : path.dirname(given));
  const here = process.cwd();
  const root = repositoryAround(folder) ?? (contains(here, folder) ? here : folder);
  return {
    kind: "folder",
    fromRepository: withSlashes(path.relative(root, folder)),
    fromHere: withSlashes(contains(here, folder) ? path.relative(here, folder) : folder),
    onDisk: folder,
  };
}

export function joinPaths(...parts: string[]): string {
  // A plugin's entry in a marketplace lies above the plugin's folder, so a part may start with `..`.
  const joined = path.posix.join(...parts);
  return joined === "." ? "" : joined;
}

export function isAtOrBelow(folder: string, other: string): boolean {
  return folder === "" || other === folder || other.startsWith(`${folder}/`);
}

/** The whole path of one of the source's own paths. Undefined for what was fetched. */
export function folderOnDisk({ kind, onDisk }: Place, folder: string): string | undefined {
  if (kind === "installed") return path.resolve(folder.replace(/^~(?=\/|$)/, thisComputer().home));
  return onDisk && path.join(onDisk, folder);
}

/** The paths that a folder goes by, any of which a pattern in the rules may use. */
export function spellingsOf({ fromHere, fromRepository }: Place, folder: string): string[] {
  return [folder, joinPaths(fromHere, folder), joinPaths(fromRepository, folder)];
}

/** Where the lock keeps a folder: `./skills/pdf`, `~/.claude/skills/pdf` or `github.com/acme/skills/pdf`. */
export function lockKeyOf(place: Place, folder: string, source = "-"): string {
  const whole = folderOnDisk(place, folder);
  if (whole === undefined) return joinPaths(source, folder);
  const computer = thisComputer();
  const fromHere = `./${withSlashes(path.relative(computer.cwd, whole))}`.replace(/\/$/, "");
  return (contains(computer.cwd, whole) ? fromHere : fromHome(computer, whole)).replace(CACHED_VERSION, "");
}
