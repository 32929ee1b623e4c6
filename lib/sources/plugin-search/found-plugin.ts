import type { FoundSkill, PackageFile } from "@/lib/model/package";
import { LIMITS } from "@/lib/model/limits";
import { PART_PLACES, placesIn, PLUGIN_MANIFESTS } from "@/lib/model/plugin-layout";
import type { FoundPlugin, PluginPackage } from "@/lib/model/plugin-package";
import { HEADER_BYTES } from "../discovery/skill-header";
import type { FileTree } from "../tree/file-tree";
import { joinPath, relativeTo } from "../tree/paths";
import { readReachedFiles } from "./reached-files";

export interface PluginPlace {
  tree: FileTree;
  root: string;
  name: string;
  /** As it is shown, where that is not `root`. */
  path?: string;
  entry?: PluginPackage["entry"];
  /** Its skills, each with its folder in the tree. */
  skills: { skill: FoundSkill; folder: string }[];
}

const SEEDS = [...PLUGIN_MANIFESTS.map(({ path }) => path), ...PART_PLACES.flatMap(({ paths }) => paths)];
const README_BYTES = 16_384;

async function headsOf({ tree, root, skills }: PluginPlace): Promise<PackageFile[]> {
  const heads: PackageFile[] = [];
  for (const { folder } of skills) {
    const file = joinPath(folder, tree.skillFolders.get(folder) ?? "SKILL.md");
    const bytes = await tree.read(file, LIMITS.mainFileBytes);
    // A copy, since a view would take the whole file along to the worker.
    if (bytes) heads.push({ path: relativeTo(root, file), bytes: Uint8Array.from(bytes.subarray(0, HEADER_BYTES)) });
  }
  return heads;
}

export function foundPlugin(place: PluginPlace): FoundPlugin {
  const { tree, root, name, path = root, entry, skills } = place;
  return {
    name,
    path,
    skills: skills.map(({ skill }) => skill),
    async load() {
      const seeds = placesIn(SEEDS, (file) => tree.entries.has(joinPath(root, file))).map((seed) =>
        joinPath(root, seed),
      );
      const { files, absent } = await readReachedFiles(tree, root, { seeds, entryText: entry?.text });
      const skillHeads = await headsOf(place);
      const topOf = (inPlugin: string): string => inPlugin.replace(/\/.*/, "/");
      const used = new Set([...files, ...absent, ...skillHeads].map((file) => topOf(file.path)));
      const tops = new Set(tree.under(root).map((each) => topOf(relativeTo(root, each))));
      const readme = await tree.read(joinPath(root, "README.md"), LIMITS.mainFileBytes);
      return {
        name,
        path,
        files,
        absent,
        unreached: [...tops].filter((top) => !used.has(top)),
        entry,
        skillHeads,
        readme: readme ? Uint8Array.from(readme.subarray(0, README_BYTES)) : undefined,
      };
    },
  };
}
