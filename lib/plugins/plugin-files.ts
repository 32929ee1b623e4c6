import { posix } from "node:path";
import { PART_PLACES, placesIn, PLUGIN_MANIFESTS } from "@/lib/model/plugin-layout";
import type { PluginPackage } from "@/lib/model/plugin-package";
import { decodeText } from "@/lib/skill/decode";
import { itemsOf, memberOf, parseJsonTree, stringOf, type JsonNode } from "@/lib/skill/json-tree";

export type PartKind = (typeof PART_PLACES)[number]["kind"];

export interface JsonSource {
  file: string;
  node: JsonNode;
}

/** A plugin's files, sorted by what its manifests and the clients' defaults make of them. */
export interface PluginFiles {
  textOf(file: string): string;
  manifests: JsonSource[];
  /** The files that hold parts of one kind. */
  filesOf(kind: PartKind): string[];
  /** The configuration for one kind, from its files and from the manifests themselves. */
  configsOf(kind: PartKind): JsonSource[];
  /** Manifests and configuration that were asked for and are not JSON. */
  unparsed: Set<string>;
}

/** A folder, a file, or the fixed start of a glob. */
function isAt(place: string, path: string): boolean {
  const fixed = posix.join(".", place.split("*", 1)[0] ?? "").replace(/\/$/, "");
  return path === fixed || path.startsWith(`${fixed}/`);
}

export function pluginFilesOf({ files, entry }: PluginPackage): PluginFiles {
  const bytesByPath = new Map(files.map(({ path, bytes }) => [path, bytes]));
  const unparsed = new Set<string>();
  const textOf = (file: string): string => decodeText(bytesByPath.get(file) ?? new Uint8Array(), file).text;

  function json(file: string, text = textOf(file)): JsonSource[] {
    const node = parseJsonTree(text);
    if (!node) unparsed.add(file);
    return node ? [{ file, node }] : [];
  }

  const manifests = [
    ...PLUGIN_MANIFESTS.flatMap(({ path }) => (bytesByPath.has(path) ? json(path) : [])),
    ...(entry ? json(entry.file, entry.text) : []),
  ];
  const placesOf = (kind: PartKind): (typeof PART_PLACES)[number][] => PART_PLACES.filter((each) => each.kind === kind);

  function declared(kind: PartKind): JsonSource[] {
    const keys = placesOf(kind).flatMap((place) => place.keys);
    return manifests.flatMap(({ file, node: manifest }) =>
      keys
        .flatMap((key) => itemsOf(memberOf(manifest, key) ?? memberOf(memberOf(manifest, "experimental"), key)))
        .map((node) => ({ file, node })),
    );
  }

  function filesOf(kind: PartKind): string[] {
    const places = [
      ...placesOf(kind).flatMap((place) => placesIn(place.paths, (path) => bytesByPath.has(path))),
      ...declared(kind).flatMap(({ node }) => stringOf(node) ?? []),
    ];
    return [...bytesByPath.keys()].filter((path) => places.some((place) => isAt(place, path)));
  }

  return {
    textOf,
    manifests,
    filesOf,
    configsOf: (kind) => [
      ...declared(kind).filter(({ node }) => node.type === "Object"),
      ...filesOf(kind).flatMap((file) => (file.endsWith(".toml") ? [] : json(file))),
    ],
    unparsed,
  };
}
