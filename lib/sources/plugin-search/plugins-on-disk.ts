import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "@/lib/model/limits";
import type { FoundSkill } from "@/lib/model/package";
import { MARKETPLACE_CATALOG } from "@/lib/model/plugin-layout";
import type { FoundPlugin } from "@/lib/model/plugin-package";
import { attempt } from "../disk/read-folder";
import type { PluginRoot } from "../installed/plugin-records";
import { FileTree, type TreeEntry } from "../tree/file-tree";
import { isWithin, joinPath, relativeTo } from "../tree/paths";
import { entryReaderOf } from "./catalog-entries";
import { placeAt, pluginsIn } from "./find-plugins";
import { foundPlugin } from "./found-plugin";

function readWithinLimit(file: string): Uint8Array | null {
  return attempt(() => (statSync(file).size <= LIMITS.skillBytes ? readFileSync(file) : null));
}

/** Only names are read here. Links stay links, which the tree never follows out of the folder. */
export function treeOnDisk(folder: string): FileTree {
  const entries = new Map<string, TreeEntry>();
  const pending = [""];
  for (const prefix of pending) {
    for (const child of attempt(() => readdirSync(join(folder, prefix), { withFileTypes: true })) ?? []) {
      if (child.name === ".git" || child.name === "node_modules") continue;
      const path = joinPath(prefix, child.name);
      if (child.isDirectory()) pending.push(path);
      else if (child.isSymbolicLink()) entries.set(path, { kind: "symlink", target: readlinkSync(join(folder, path)) });
      else if (child.isFile())
        entries.set(path, { kind: "file", read: async () => readWithinLimit(join(folder, path)) });
    }
  }
  return new FileTree(entries);
}

/** Every plugin in a folder. The skills' paths start at that folder. */
export function pluginsOnDisk(folder: string, skills: FoundSkill[]): Promise<FoundPlugin[]> {
  return pluginsIn(treeOnDisk(folder), "", skills);
}

/** A plugin that a client has installed. The skills' paths start with its folder as that is shown. */
export async function installedPlugin(
  { folder, shownAs, name, marketplaceFolder }: PluginRoot,
  skills: FoundSkill[],
): Promise<FoundPlugin> {
  const inside = skills.filter((skill) => isWithin(shownAs, skill.path));
  const listed = new Map(inside.map((skill) => [relativeTo(shownAs, skill.path), skill]));
  const catalog = marketplaceFolder ? readWithinLimit(join(marketplaceFolder, MARKETPLACE_CATALOG)) : null;
  const entry = catalog ? entryReaderOf(catalog)(name) : undefined;
  return foundPlugin({ ...(await placeAt(treeOnDisk(folder), "", listed, name)), path: shownAs, entry });
}
