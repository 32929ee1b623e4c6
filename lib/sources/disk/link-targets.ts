import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { NEVER_SEARCHED } from "../discovery/candidates";
import { joinPath } from "../tree/paths";
import { attempt, contains } from "./read-folder";

/** The real paths that the links in a folder lead to. `skips` is asked with paths that start at that folder. */
export function linkTargets(root: string, skips: (path: string) => boolean): string[] {
  const targets: string[] = [];
  const pending = [""];
  for (const folder of pending) {
    for (const child of attempt(() => readdirSync(join(root, folder), { withFileTypes: true })) ?? []) {
      const path = joinPath(folder, child.name);
      if (child.isFile() || NEVER_SEARCHED.test(child.name) || skips(path)) continue;
      if (child.isDirectory()) pending.push(path);
      const target = child.isSymbolicLink() ? attempt(() => realpathSync(join(root, path))) : null;
      // A link back up the tree leads to everything, and so says nothing.
      if (target !== null && !contains(target, join(root, path))) targets.push(target);
    }
  }
  return targets;
}
