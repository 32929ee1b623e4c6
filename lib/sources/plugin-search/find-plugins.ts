import * as z from "zod";
import type { FoundSkill, SkillListing } from "@/lib/model/package";
import { MARKETPLACE_CATALOG, PLUGIN_MANIFESTS, pluginRootOf } from "@/lib/model/plugin-layout";
import type { FoundPlugin } from "@/lib/model/plugin-package";
import { NEVER_SEARCHED } from "../discovery/candidates";
import { readCatalog, readManifest, type Catalog, type CatalogEntry } from "../discovery/manifests";
import { pluginSkillFolders } from "../discovery/plugin-skills";
import { pace } from "../pace";
import { checkSkillCount } from "../skill-limits";
import type { FileTree } from "../tree/file-tree";
import { baseName, joinPath, relativeTo } from "../tree/paths";
import { readEntries } from "./catalog-entries";
import { foundPlugin, type PluginPlace } from "./found-plugin";

/** A listing's skills by their folder in the tree. */
type SkillsByFolder = ReadonlyMap<string, FoundSkill>;

const manifestSchema = z.object({ name: z.string().catch(""), $schema: z.string().catch("") });

export const byPath = (skills: FoundSkill[]): SkillsByFolder => new Map(skills.map((skill) => [skill.path, skill]));

/** The folder of a catalog's plugin; null when it lives elsewhere or is missing. */
export function entryRoot(tree: FileTree, base: string, catalog: Catalog, { source }: CatalogEntry): string | null {
  if (typeof source !== "string") return null;
  const prefixed = joinPath(base, catalog.metadata?.pluginRoot ?? "", source);
  return tree.folderAt(prefixed) ?? tree.folderAt(joinPath(base, source));
}

export function placeOf(
  tree: FileTree,
  root: string,
  name: string,
  folders: string[],
  listed: SkillsByFolder,
): PluginPlace {
  const skills = folders.flatMap((folder) => {
    const skill = listed.get(folder);
    return skill ? [{ skill, folder }] : [];
  });
  return { tree, root, name, skills };
}

/** The plugins of a catalog's entries that lie in its own tree. */
export async function catalogPlaces(
  tree: FileTree,
  base: string,
  catalog: Catalog,
  entries: CatalogEntry[],
  listed: SkillsByFolder,
): Promise<PluginPlace[]> {
  const entryOf = await readEntries(tree, base);
  const places: PluginPlace[] = [];
  for (const entry of entries) {
    const root = entryRoot(tree, base, catalog, entry);
    if (root === null) continue;
    const folders = await pluginSkillFolders(tree, root, entry, { sharesRoot: root === base, searched: new Set() });
    places.push({ ...placeOf(tree, root, entry.name, folders, listed), entry: entryOf(entry.name, root) });
    await pace();
  }
  return places;
}

/** Null where the only manifest is a `plugin.json` of some other program's. */
async function nameOfPlugin(tree: FileTree, root: string): Promise<string | null> {
  for (const { client, path } of PLUGIN_MANIFESTS) {
    if (!tree.entries.has(joinPath(root, path))) continue;
    const manifest = await readManifest(tree, joinPath(root, path), manifestSchema);
    const followsStandard = manifest?.$schema.includes("agent-plugins") || tree.isFolder(joinPath(root, "skills"));
    if (client !== "agent-plugins" || followsStandard) return manifest?.name ?? "";
  }
  return null;
}

/** The plugin in this very folder, whether or not it has a manifest. */
export async function placeAt(
  tree: FileTree,
  root: string,
  listed: SkillsByFolder,
  fallbackName = baseName(root),
): Promise<PluginPlace> {
  const name = (await nameOfPlugin(tree, root)) || fallbackName || "unnamed-plugin";
  return placeOf(tree, root, name, await pluginSkillFolders(tree, root, { name, source: "./" }), listed);
}

/** Every plugin at or below `base`: the entries of each catalog, and each other folder with a manifest. */
export async function pluginsIn(tree: FileTree, base: string, skills: FoundSkill[]): Promise<FoundPlugin[]> {
  const markers = tree
    .under(base)
    .filter((path) => pluginRootOf(path) !== null && !NEVER_SEARCHED.test(relativeTo(base, path)));
  const roots = new Set(markers.flatMap((path) => pluginRootOf(path) ?? []));
  checkSkillCount(roots.size);
  const listed = byPath(skills);
  const places: PluginPlace[] = [];
  for (const root of [...roots].filter((each) => tree.entries.has(joinPath(each, MARKETPLACE_CATALOG)))) {
    const catalog = await readCatalog(tree, root);
    if (catalog) places.push(...(await catalogPlaces(tree, root, catalog, catalog.plugins, listed)));
    checkSkillCount(places.length);
  }
  for (const { root } of places) roots.delete(root);
  for (const root of roots)
    if ((await nameOfPlugin(tree, root)) !== null) places.push(await placeAt(tree, root, listed));
  return places.sort((left, right) => left.root.localeCompare(right.root, "en")).map(foundPlugin);
}

/** For a command that installs these plugins: each skill then comes with the first of them that holds it. */
export function installingPlugins(listing: SkillListing, plugins: FoundPlugin[]): SkillListing {
  for (const plugin of plugins) for (const skill of plugin.skills) skill.plugin ??= plugin;
  return { ...listing, plugins };
}
