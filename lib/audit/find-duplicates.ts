import type { CollectionRow, Duplicate } from "@/lib/model/collection";
import { referenceTo } from "./collection-row";

/** Skills install into a folder named after them, so names that differ only in case or separators collide. */
export function installedName(name: string): string {
  return name
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
}

export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Translations, build output and copies for other agents lie deeper in a repository than the skill itself. */
function shallowFirst<Row extends CollectionRow>(rows: Row[]): Row[] {
  return rows.toSorted((a, b) => a.path.split("/").length - b.path.split("/").length);
}

/** One skill of each name: the one nearest the root. */
export function principalSkills<Row extends CollectionRow>(rows: Row[]): Row[] {
  return [...groupBy(shallowFirst(rows), (row) => installedName(row.name)).values()].map(([first]) => first);
}

/** Names that several skills claim. Those whose content differs come first, since one of them is lost on install. */
export function findDuplicates(rows: CollectionRow[]): Duplicate[] {
  const duplicates = [...groupBy(shallowFirst(rows), (row) => installedName(row.name)).values()]
    .filter((group) => group.length > 1)
    .map((group): Duplicate => {
      const [{ name, digest }] = group;
      const areCopies = digest !== undefined && group.every((row) => row.digest?.contentHash === digest.contentHash);
      return { name, kind: areCopies ? "copies" : "shadowed", skills: group.map(referenceTo) };
    });
  return duplicates.sort((a, b) => Number(a.kind === "copies") - Number(b.kind === "copies"));
}
