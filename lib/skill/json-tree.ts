import { parse, type ValueNode } from "@humanwhocodes/momoa";

/** A JSON value that knows its place in the file. */
export type JsonNode = ValueNode;

/** Comments and trailing commas pass, as they do in some clients. Null for anything else that is not JSON. */
export function parseJsonTree(text: string): JsonNode | null {
  try {
    return parse(text, { mode: "jsonc", allowTrailingCommas: true }).body;
  } catch {
    return null;
  }
}

/** An object's members. Where a key repeats, the last one counts, as it does for every client. */
export function membersOf(node: JsonNode | null | undefined): Map<string, JsonNode> {
  if (node?.type !== "Object") return new Map();
  return new Map(node.members.map(({ name, value }) => [name.type === "String" ? name.value : name.name, value]));
}

export function memberOf(node: JsonNode | null | undefined, key: string): JsonNode | undefined {
  return membersOf(node).get(key);
}

/** A list's items. A lone value counts as a list of one, as manifests allow. */
export function itemsOf(node: JsonNode | null | undefined): JsonNode[] {
  if (!node) return [];
  return node.type === "Array" ? node.elements.map(({ value }) => value) : [node];
}

export function stringOf(node: JsonNode | null | undefined): string | undefined {
  return node?.type === "String" ? node.value : undefined;
}
