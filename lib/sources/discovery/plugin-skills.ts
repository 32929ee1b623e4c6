import { quoted, type Note } from "../source";
import type { FileTree } from "../tree/file-tree";
import { joinPath } from "../tree/paths";
import { candidatesAt, skillFoldersIn, type Candidate } from "./candidates";
import { readPluginManifest, type CatalogEntry } from "./manifests";

const OTHER_PARTS: [what: string, path: string, key?: "hooks" | "mcpServers"][] = [
  ["hooks", "hooks/hooks.json", "hooks"],
  ["MCP servers", ".mcp.json", "mcpServers"],
  ["commands", "commands"],
  ["agents", "agents"],
];

interface InMarketplace {
  /** The plugin's folder is the marketplace's own, where its list of skills replaces the `skills` folder. */
  sharesRoot: boolean;
  /** Folders that other plugins have already given. They are passed over, and this plugin's are added. */
  searched: Set<string>;
}

/** The folders of a plugin's skills, as Claude Code loads them. */
export async function pluginSkillFolders(
  tree: FileTree,
  root: string,
  entry: CatalogEntry,
  { sharesRoot, searched }: InMarketplace = { sharesRoot: false, searched: new Set() },
): Promise<string[]> {
  const manifest = await readPluginManifest(tree, root);
  const isReplaced = sharesRoot && entry.skills !== undefined;
  const written = isReplaced ? (entry.skills ?? []) : ["skills", ...(entry.skills ?? []), ...(manifest?.skills ?? [])];
  const places = written.flatMap((place) => tree.folderAt(joinPath(root, place)) ?? []);
  if (places.length === 0 && tree.skillFolders.has(root)) places.push(root);
  return places.flatMap((place) => {
    if (searched.has(place)) return [];
    searched.add(place);
    return tree.skillFolders.has(place) ? [place] : skillFoldersIn(tree, place, 1);
  });
}

/** A skill's report in a collection shows the skill alone, so a note says what else comes with it. */
export async function pluginSkills(
  tree: FileTree,
  root: string,
  entry: CatalogEntry,
  marketplace?: InMarketplace,
): Promise<Candidate[]> {
  const folders = await pluginSkillFolders(tree, root, entry, marketplace);
  const manifest = await readPluginManifest(tree, root);
  const parts = OTHER_PARTS.filter(
    ([, path, key]) => (key && (entry[key] ?? manifest?.[key])) || "path" in tree.resolve(joinPath(root, path)),
  );
  const message = `The plugin ${quoted(entry.name)} also installs ${parts.map(([what]) => what).join(", ")}, which this report does not cover.`;
  const notes: Note[] = parts.length > 0 ? [{ code: "plugin-has-more", message }] : [];
  return (await candidatesAt(tree, folders)).map((candidate) => ({ ...candidate, notes }));
}
