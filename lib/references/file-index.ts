import { posix } from "node:path";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";

/** A skill's file names, whether or not their content is at hand. */
export interface FileIndex {
  paths: string[];
  /** The file as it is really spelled. */
  exact(path: string): string | undefined;
  ignoringCase(path: string): string | undefined;
  /** Files in any folder, by their name in any case. */
  named(name: string): string[];
  under(folder: string): string[];
  matching(pattern: string): string[];
  /** Within a submodule or a folder that could not be listed, where anything may be. */
  isUnlisted(path: string): boolean;
}

/** `*`, `<topic>`, `{name}`, `${NAME}` and `[name]` all stand for any name. */
export const WILDCARD = /\*+|<[^<>]*>|\$?\{[^{}]*\}|\[[^[\]]*\]|\$\w+/;

function add(groups: Map<string, string[]>, key: string, path: string): void {
  const group = groups.get(key);
  if (group) group.push(path);
  else groups.set(key, [path]);
}

function fitsPattern(path: string, [first = "", ...parts]: string[]): boolean {
  let position = path.startsWith(first) ? first.length : -1;
  for (const part of parts) {
    if (position === -1) return false;
    const found = path.indexOf(part, position);
    position = found === -1 ? -1 : found + part.length;
  }
  return position !== -1 && path.endsWith(parts.at(-1) ?? "");
}

export function indexFiles({ files, absent }: ParsedSkill): FileIndex {
  // An installer copies nothing for a link that leads nowhere.
  const known = absent.filter(({ reason }) => reason !== "symlink-broken");
  const paths = [...files, ...known].map(({ path }) => path);
  const spelled = new Map(paths.map((path) => [path.normalize("NFC"), path]));
  const folded = new Map(paths.map((path) => [path.normalize("NFC").toLowerCase(), path]));
  const byName = new Map<string, string[]>();
  const byFolder = new Map<string, string[]>();
  for (const path of paths) {
    add(byName, posix.basename(path).normalize("NFC").toLowerCase(), path);
    for (let folder = posix.dirname(path); folder.length > 1 || /\w/.test(folder); folder = posix.dirname(folder)) {
      add(byFolder, folder, path);
    }
  }
  const matches = new Map<string, string[]>();
  return {
    paths,
    exact: (path) => spelled.get(path.normalize("NFC")),
    ignoringCase: (path) => folded.get(path.normalize("NFC").toLowerCase()),
    named: (name) => byName.get(name.normalize("NFC").toLowerCase()) ?? [],
    under: (folder) => byFolder.get(folder.replace(/\/$/, "")) ?? [],
    matching(pattern) {
      const parts = pattern.split(WILDCARD);
      const key = parts.join("*");
      if (!matches.has(key))
        matches.set(
          key,
          paths.filter((path) => fitsPattern(path, parts)),
        );
      return matches.get(key) ?? [];
    },
    isUnlisted: (path) => known.some((entry) => path.startsWith(`${entry.path}/`)),
  };
}
