import { LIMITS } from "@/lib/model/limits";
import { decodeText } from "@/lib/skill/decode";
import { fieldText, parseFrontmatter } from "@/lib/skill/frontmatter";
import { pace } from "../pace";
import type { FileTree } from "../tree/file-tree";
import { baseName, joinPath } from "../tree/paths";

interface SkillHeader {
  name: string;
  /** Why the `skills` installer, which repairs nothing, would skip it. */
  flaw: string | null;
  isInternal: boolean;
}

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

function headerIn(bytes: Uint8Array): SkillHeader {
  const { text, encoding } = decodeText(bytes.subarray(0, HEADER_BYTES));
  const frontmatter = parseFrontmatter(text.split("\n"));
  const { problem, repairs, fields } = frontmatter;
  if (problem?.kind === "unclosed" && bytes.length > HEADER_BYTES) {
    return { name: nameIn(bytes), flaw: null, isInternal: false };
  }
  const isText = (key: string): boolean =>
    typeof fields.get(key)?.value === "string" && fieldText(frontmatter, key) !== "";
  let flaw: string | null = null;
  if (/^utf-(?:16|32)/.test(encoding)) flaw = "it is not saved as UTF-8";
  else if (problem || repairs.some(({ kind }) => kind !== "delimiter")) flaw = "its frontmatter is not valid YAML";
  else if (!isText("name") || !isText("description")) flaw = "its name or description is missing or is not text";
  const metadata = fields.get("metadata")?.value;
  const isInternal =
    typeof metadata === "object" && metadata !== null && "internal" in metadata && metadata.internal === true;
  return { name: fieldText(frontmatter, "name"), flaw, isInternal };
}

async function mainFileOf(tree: FileTree, folder: string): Promise<Uint8Array> {
  await pace();
  const bytes = await tree.read(joinPath(folder, tree.skillFolders.get(folder) ?? ""), LIMITS.mainFileBytes);
  return bytes ?? new Uint8Array();
}

export async function readName(tree: FileTree, folder: string): Promise<string> {
  return nameIn(await mainFileOf(tree, folder)) || baseName(folder) || UNNAMED;
}

const headersByTree = new WeakMap<FileTree, Map<string, SkillHeader>>();

export async function readHeader(tree: FileTree, folder: string): Promise<SkillHeader> {
  const headers = headersByTree.get(tree) ?? new Map<string, SkillHeader>();
  headersByTree.set(tree, headers);
  let header = headers.get(folder);
  if (!header) {
    header = headerIn(await mainFileOf(tree, folder));
    header.name ||= baseName(folder) || UNNAMED;
    if (tree.skillFolders.get(folder) !== "SKILL.md") header.flaw = "its file is not spelled SKILL.md";
    headers.set(folder, header);
  }
  return header;
}
