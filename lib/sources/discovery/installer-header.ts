import { parse } from "yaml";
import type { FileTree } from "../tree/file-tree";
import { HEADER_BYTES, mainFileOf, nameIn } from "./skill-header";

/** A SKILL.md as the `skills` installer reads it. It repairs nothing, and differs from every client at the edges. */
export interface InstallerHeader {
  /** Empty when there is none. */
  name: string;
  /** Why the installer skips the skill. */
  flaw: string | null;
  isInternal: boolean;
  /** The installer may read it otherwise: it is too long to parse here, or the result depends on the user's disk. */
  isUncertain: boolean;
}

/** The opening line is exactly three dashes. Any later line that starts with three dashes closes the block. */
const OPENING = /^---\r?\n/;
const BLOCK = /^---\r?\n([^]*?)\r?\n---/;

const isFilledText = (value: unknown): value is string => typeof value === "string" && value !== "";

function fieldsIn(block: string): { name?: unknown; description?: unknown; metadata?: { internal?: unknown } } | null {
  try {
    return parse(block, { logLevel: "error" }) ?? {};
  } catch {
    return null;
  }
}

export function installerHeaderIn(bytes: Uint8Array, fileName: string): InstallerHeader {
  const skipped = (flaw: string): InstallerHeader => ({
    name: nameIn(bytes),
    flaw,
    isInternal: false,
    isUncertain: false,
  });
  // A disk that ignores case, as on macOS and Windows, lets the installer take other spellings too.
  if (fileName !== "SKILL.md") return { ...skipped("its file is not spelled SKILL.md"), isUncertain: true };

  const text = new TextDecoder().decode(bytes.subarray(0, HEADER_BYTES));
  if (!OPENING.test(text)) return skipped('its first line is not exactly "---" in UTF-8');
  const block = BLOCK.exec(text)?.[1];
  if (block === undefined && bytes.length > HEADER_BYTES) {
    return { name: nameIn(bytes), flaw: null, isInternal: false, isUncertain: true };
  }
  if (block === undefined) return skipped("its frontmatter is never closed");

  const fields = fieldsIn(block);
  if (fields === null) return skipped("its frontmatter is not valid YAML");
  const { name, description, metadata } = fields;
  if (!isFilledText(name) || !isFilledText(description)) {
    return skipped("its name or description is missing or is not text");
  }
  const shownName = name.replace(/\n+/g, " ").trim();
  // The installer strips terminal escapes from a name, by rules of its own.
  const isUncertain = shownName === "" || /\p{Cc}/u.test(shownName);
  return { name: shownName, flaw: null, isInternal: metadata?.internal === true, isUncertain };
}

const headersByTree = new WeakMap<FileTree, Map<string, InstallerHeader>>();

export async function readInstallerHeader(tree: FileTree, folder: string): Promise<InstallerHeader> {
  const headers = headersByTree.get(tree) ?? new Map<string, InstallerHeader>();
  headersByTree.set(tree, headers);
  let header = headers.get(folder);
  if (!header) {
    const bytes = await mainFileOf(tree, folder);
    header = installerHeaderIn(bytes, tree.skillFolders.get(folder) ?? "");
    // A file that is too large to read here arrives empty.
    header.isUncertain ||= bytes.length === 0;
    headers.set(folder, header);
  }
  return header;
}
