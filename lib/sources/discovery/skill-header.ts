import { LIMITS } from "@/lib/model/limits";
import { decodeText } from "@/lib/skill/decode";
import { fieldText, parseFrontmatter } from "@/lib/skill/frontmatter";
import { pace } from "../pace";
import type { FileTree } from "../tree/file-tree";
import { baseName, joinPath } from "../tree/paths";

/** This runs on the request thread, so the YAML parser gets only as much as honest frontmatter needs. */
export const HEADER_BYTES = 8_192;
const PLAIN_NAME = /^name: +(?!null *$)(["']?)([a-z][\w-]*)\1 *$/i;
export const UNNAMED = "unnamed-skill";

/** The name alone. Nearly every skill has it on a plain line, which spares the YAML parser. */
export function nameIn(bytes: Uint8Array): string {
  const { text } = decodeText(bytes.subarray(0, HEADER_BYTES));
  const block = text.startsWith("---\n") ? text.slice(0, Math.max(text.indexOf("\n---"), 0)) : "";
  // An entry runs on over indented, blank and comment lines.
  const entries = block.split(/\n(?=[^\s#])/).filter((entry) => entry.startsWith("name"));
  const plain = entries.length === 1 ? PLAIN_NAME.exec(entries[0] ?? "")?.[2] : undefined;
  return plain ?? fieldText(parseFrontmatter(text.split("\n")), "name");
}

export async function mainFileOf(tree: FileTree, folder: string): Promise<Uint8Array> {
  await pace();
  const bytes = await tree.read(joinPath(folder, tree.skillFolders.get(folder) ?? ""), LIMITS.mainFileBytes);
  return bytes ?? new Uint8Array();
}

export async function readName(tree: FileTree, folder: string): Promise<string> {
  return nameIn(await mainFileOf(tree, folder)) || baseName(folder) || UNNAMED;
}
