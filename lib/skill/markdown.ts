import type { Nodes, Root } from "mdast";
import { markdownToMdast } from "satteri";
import { SkillbentoError } from "@/lib/model/errors";
import { formatNumber } from "@/lib/model/words";
import type { Block, MarkdownDocument, Section } from "./parsed-skill";

type Inline = Pick<Block, "text" | "inlineCode" | "links">;

/** The tree can be thousands deep, so both walks keep their own stack. */
function readInline(parent: Nodes): Inline {
  const inline: Inline = { text: "", inlineCode: [], links: [] };
  const stack: Nodes[] = [parent];
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (node.type === "text" || node.type === "html") inline.text += node.value;
    else if (node.type === "break") inline.text += " ";
    else if (node.type === "inlineCode") {
      const code = node.value.replaceAll("\n", " ");
      inline.text += `\`${code}\``;
      inline.inlineCode.push(code);
    } else if (node.type === "image") {
      inline.text += node.alt ?? "";
      inline.links.push(node.url);
    } else if ("children" in node) {
      if (node.type === "link") inline.links.push(node.url);
      const { children } = node;
      for (let index = children.length - 1; index >= 0; index--) stack.push(children[index] as Nodes);
    }
  }
  inline.text = inline.text.replace(/\s{2,}|[^\S ]/g, " ").trim();
  return inline;
}

interface Visit {
  node: Nodes;
  listDepth: number;
  ordered: boolean;
  quoted: boolean;
  /** The first paragraph of a list item, or the first row of a table. */
  isFirst: boolean;
}

type BlockContent = Omit<Block, "line" | "endLine" | "section">;

function contentOf({ node, listDepth, ordered, isFirst }: Visit, lines: string[]): BlockContent | null {
  switch (node.type) {
    case "heading":
      return { kind: "heading", depth: node.depth, ...readInline(node) };
    case "paragraph":
      if (isFirst) return { kind: "list-item", depth: listDepth, ordered, ...readInline(node) };
      return { kind: "paragraph", ...readInline(node) };
    case "tableRow": {
      const cells = node.children.map(readInline);
      const texts = cells.map((cell) => cell.text);
      return {
        kind: isFirst ? "table-header" : "table-row",
        text: texts.join(" | "),
        cells: texts,
        inlineCode: cells.flatMap((cell) => cell.inlineCode),
        links: cells.flatMap((cell) => cell.links),
      };
    }
    case "code": {
      const line = node.position?.start.line ?? 1;
      const opening = lines[line - 1] ?? "";
      const isFenced =
        /```|~~~/.test(opening) && !(node.value && opening.endsWith(node.value.split("\n", 1)[0] || "\n"));
      const language = node.lang?.toLowerCase() ?? "";
      return { kind: "code", text: node.value, language, textLine: line + Number(isFenced), inlineCode: [], links: [] };
    }
    case "html":
      return { kind: "html", text: node.value, inlineCode: [], links: [] };
    case "definition":
      return { kind: "paragraph", text: `${node.label ?? ""}: ${node.url}`, inlineCode: [], links: [node.url] };
    default:
      return null;
  }
}

/** Every block gets every field, in one order, which lets V8 read them all by one quick path. */
function placed(content: BlockContent, line: number, endLine: number, section: number, quoted: boolean): Block {
  const { kind, text, inlineCode, links, depth, ordered, language, textLine, cells } = content;
  return { kind, text, line, endLine, section, inlineCode, links, depth, ordered, quoted, language, textLine, cells };
}

function blocksOf(tree: Root, lines: string[]): Block[] {
  const blocks: Block[] = [];
  let section = 0;
  const stack: Visit[] = [{ node: tree, listDepth: 0, ordered: false, quoted: false, isFirst: false }];
  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    const { node } = visit;
    const content = contentOf(visit, lines);
    if (content) {
      if (content.kind === "heading") section++;
      const { start, end } = node.position ?? { start: { line: 1 }, end: { line: 1 } };
      blocks.push(placed(content, start.line, end.line, section, visit.quoted));
    } else if ("children" in node) {
      const listDepth = visit.listDepth + Number(node.type === "list");
      const ordered = node.type === "list" ? node.ordered === true : visit.ordered;
      const quoted = visit.quoted || node.type === "blockquote";
      const marksFirst = node.type === "listItem" || node.type === "table";
      const { children } = node;
      for (let index = children.length - 1; index >= 0; index--) {
        stack.push({ node: children[index] as Nodes, listDepth, ordered, quoted, isFirst: marksFirst && index === 0 });
      }
    }
  }
  return blocks;
}

function sectionsOf(blocks: Block[], bodyLine: number, lastLine: number): Section[] {
  let current: Section = { heading: "", depth: 0, line: bodyLine, endLine: lastLine, blocks: [] };
  const sections = [current];
  for (const block of blocks) {
    if (block.kind !== "heading") {
      current.blocks.push(block);
      continue;
    }
    current.endLine = Math.max(current.line, block.line - 1);
    current = { heading: block.text, depth: block.depth ?? 1, line: block.line, endLine: lastLine, blocks: [] };
    sections.push(current);
  }
  return sections;
}

/** The tree can be very deep: walk it without recursion. */
export function markdownTree(text: string): Root {
  return markdownToMdast(text, { features: { gfm: true, frontmatter: false } }) as Root;
}

/** The parser's time grows with the square of a line's nesting. No real document comes near this. */
const MAX_NESTING = 1_000;
const QUOTE_OR_LIST_MARKER = /[ \t]*(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])/;
const NESTED_TOO_DEEPLY = new RegExp(`^(?:${QUOTE_OR_LIST_MARKER.source}){${MAX_NESTING + 1}}`);

function refuseAbsurdNesting(path: string, lines: string[]): void {
  const index = lines.findIndex((line) => line.length > MAX_NESTING && NESTED_TOO_DEEPLY.test(line));
  if (index === -1) return;
  const message = `Line ${index + 1} of ${path} nests quotes or lists more than ${formatNumber(MAX_NESTING)} deep. Remove that line and try again.`;
  throw new SkillbentoError("too-complex", 422, message);
}

/** `frontmatterLines` are parsed as blank, so that positions in the tree are the file's own. */
export function parseMarkdown(path: string, lines: string[], frontmatterLines: number): MarkdownDocument {
  refuseAbsurdNesting(path, lines);
  const body = "\n".repeat(frontmatterLines) + lines.slice(frontmatterLines).join("\n");
  const blocks = blocksOf(markdownTree(body), lines);
  const lastLine = Math.max(1, lines.length - Number(lines.at(-1) === ""));
  const bodyLine = frontmatterLines + 1;
  return { path, lines, bodyLine, blocks, sections: sectionsOf(blocks, Math.min(bodyLine, lastLine), lastLine) };
}
