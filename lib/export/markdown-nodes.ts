import type { Heading, InlineCode, List, ListItem, Paragraph, PhrasingContent, RootContent, Table } from "mdast";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { printable } from "./printable";

// Exports are built as a syntax tree and never by joining strings, so that remark escapes whatever a skill says.

/** GitHub turns these into links or notifications even when they are escaped, but not inside code. */
const LINK_LIKE = /:\/\/|www\.|@\w|#\d/i;

const processor = remark()
  .use(remarkGfm, { tablePipeAlign: false })
  .data("settings", { bullet: "-", unsafe: [{ character: "$", inConstruct: "phrasing" }] });

/** A string is plain text; a node is markup of ours. */
export type Inline = string | PhrasingContent;

export function code(value: string): InlineCode {
  return { type: "inlineCode", value: printable(value) || " " };
}

function textNodes(value: string): PhrasingContent[] {
  const padded = (/^ /.test(value) ? " " : "") + printable(value) + (/\S $/.test(value) ? " " : "");
  const nodes: PhrasingContent[] = [];
  // A backslash or a pipe stays out of code, where a table could not escape it.
  for (const piece of padded.split(/([ \\|]+)/)) {
    const last = nodes.at(-1);
    if (LINK_LIKE.test(piece)) nodes.push(code(piece));
    else if (last?.type === "text") last.value += piece;
    else if (piece !== "") nodes.push({ type: "text", value: piece });
  }
  return nodes;
}

function phrasing(parts: Inline[]): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  for (const node of parts.flatMap((part) => (typeof part === "string" ? textNodes(part) : [part]))) {
    const last = nodes.at(-1);
    // remark escapes by looking at neighbouring characters, and two spans of code that touch would merge.
    if (last?.type === "text" && node.type === "text") last.value += node.value;
    else if (last?.type === "inlineCode" && node.type === "inlineCode") nodes.push({ type: "text", value: " " }, node);
    else nodes.push(node);
  }
  return nodes;
}

export function strong(value: string): PhrasingContent {
  return { type: "strong", children: phrasing([value.trim()]) };
}

export function link(url: string, label: string): PhrasingContent {
  return { type: "link", url, children: phrasing([label]) };
}

export function heading(depth: Heading["depth"], ...parts: Inline[]): Heading {
  return { type: "heading", depth, children: phrasing(parts) };
}

export function paragraph(...parts: Inline[]): Paragraph {
  return { type: "paragraph", children: phrasing(parts) };
}

/** Empty when there are no items, so that it can be spread into a section. */
export function list(items: (Inline[] | ListItem)[], ordered = false): List[] {
  const children = items.map((entry) => (Array.isArray(entry) ? item(entry) : entry));
  return children.length === 0 ? [] : [{ type: "list", ordered, spread: false, children }];
}

export function item(parts: Inline[], details: Inline[][] = []): ListItem {
  return { type: "listItem", spread: false, children: [paragraph(...parts), ...list(details)] };
}

export function table(rows: string[][], rightAligned: number[] = []): Table {
  return {
    type: "table",
    align: rows[0]?.map((_cell, column) => (rightAligned.includes(column) ? "right" : null)),
    children: rows.map((cells) => ({
      type: "tableRow",
      children: cells.map((cell) => ({ type: "tableCell", children: phrasing([cell]) })),
    })),
  };
}

export function codeBlock(lines: string[], lang: string): RootContent {
  return { type: "code", lang, value: lines.map(printable).join("\n") };
}

/** Empty when it has no content. */
export function section(title: string, content: RootContent[]): RootContent[] {
  return content.length === 0 ? [] : [heading(2, title), ...content];
}

export function stringify(children: RootContent[]): string {
  return processor.stringify({ type: "root", children });
}
