import { posix } from "node:path";
import { LIMITS } from "@/lib/model/limits";
import { MARKETPLACE_CATALOG } from "@/lib/model/plugin-layout";
import type { PluginPackage } from "@/lib/model/plugin-package";
import { decodeText } from "@/lib/skill/decode";
import { itemsOf, memberOf, parseJsonTree, stringOf } from "@/lib/skill/json-tree";
import type { FileTree } from "../tree/file-tree";
import { joinPath } from "../tree/paths";

/** Gives a plugin's own entry in a catalog, on its own lines. `root` is its folder, if it lies in the catalog's tree. */
export type EntryReader = (name: string, root?: string) => PluginPackage["entry"];

export function entryReaderOf(catalog: Uint8Array, base = ""): EntryReader {
  const { text } = decodeText(catalog);
  const entries = new Map(
    itemsOf(memberOf(parseJsonTree(text), "plugins")).map((entry) => [stringOf(memberOf(entry, "name")), entry.loc]),
  );
  return (name, root) => {
    const { start, end } = entries.get(name) ?? {};
    if (!start || !end) return undefined;
    const file =
      root === undefined ? MARKETPLACE_CATALOG : posix.relative(`/${root}`, `/${joinPath(base, MARKETPLACE_CATALOG)}`);
    return { file, text: "\n".repeat(start.line - 1) + text.slice(start.offset, end.offset) };
  };
}

export async function readEntries(tree: FileTree, base: string): Promise<EntryReader> {
  const catalog = await tree.read(joinPath(base, MARKETPLACE_CATALOG), LIMITS.mainFileBytes);
  return entryReaderOf(catalog ?? new Uint8Array(), base);
}
