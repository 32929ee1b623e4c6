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

/** A plugin's skills as Claude Code loads them. `sharesRoot` is for a plugin whose folder is the marketplace's own. */
export async function pluginSkills(
  tree: FileTree,
  root: string,
  entry: CatalogEntry,
  sharesRoot: boolean,
): Promise<Candidate[]> {
  const manifest = await readPluginManifest(tree, root);
  const isReplaced = sharesRoot && entry.skills !== undefined;
  const places = isReplaced ? (entry.skills ?? []) : ["skills", ...(entry.skills ?? []), ...(manifest?.skills ?? [])];
  const folders = [...new Set(places)].flatMap((place) => {
    const folder = tree.folderAt(joinPath(root, place));
    if (folder === null) return [];
    return tree.skillFolders.has(folder) ? [folder] : skillFoldersIn(tree, folder, 1);
  });
  if (folders.length === 0 && tree.skillFolders.has(root)) folders.push(root);

  const parts = OTHER_PARTS.filter(
    ([, path, key]) => (key && (entry[key] ?? manifest?.[key])) || "path" in tree.resolve(joinPath(root, path)),
  );
  const message = `The plugin ${quoted(entry.name)} also installs ${parts.map(([what]) => what).join(", ")}, which this report does not cover.`;
  const notes: Note[] = parts.length > 0 ? [{ code: "plugin-has-more", message }] : [];
  return (await candidatesAt(tree, folders)).map((candidate) => ({ ...candidate, notes }));
}
