import type { ListItem, RootContent } from "mdast";
import type { Citation, Fold, Item, Panel } from "@/lib/bento/panels";
import {
  assetWords,
  factWords,
  figureWords,
  labelOf,
  meterWords,
  placeWords,
  statusWords,
} from "@/lib/bento/plain-words";
import type { ReadBlock } from "@/lib/bento/schema";
import { revealInvisible, splitCodeSpans } from "@/lib/model/words";
import { code, codeBlock, heading, item, list, paragraph, strong, table, type Inline } from "./markdown-nodes";

/** Text of a block, in which only `code spans` are markup. */
export function prose(text: string): Inline[] {
  return splitCodeSpans(text).map((part, index) => (index % 2 === 0 ? part : code(part)));
}

function paragraphs(...texts: (string | undefined)[]): RootContent[] {
  return texts.flatMap((text) => (text ? [paragraph(...prose(text))] : []));
}

function citationParts(citation: Citation): Inline[] {
  const { quote, note } = citation;
  return [
    code(placeWords(citation)),
    ...(quote?.trim() ? [" ", code(revealInvisible(quote))] : []),
    ...(note ? [" ", ...prose(note)] : []),
  ];
}

export function listItem({ title, text, tag, rule, citations = [], fix }: Item): ListItem {
  const lead: Inline[] = [
    ...(tag ? [strong(`${tag}:`), " "] : []),
    ...prose(title),
    ...(rule ? [" (", code(rule), ")"] : []),
    ...(text ? [". ", ...prose(text)] : []),
  ];
  return item(lead, [...citations.map(citationParts), ...(fix ? [["Fix: ", ...prose(fix)]] : [])]);
}

export function panelNodes(panel: Panel): RootContent[] {
  switch (panel.kind) {
    case "text":
      return [paragraph(...(panel.title ? [strong(`${panel.title}.`), " "] : []), ...prose(panel.text))];
    case "citations":
      return list(panel.citations.map(citationParts));
    case "items":
      return list(panel.items.map(listItem), panel.numbered);
    case "facts":
      return [table([panel.facts.map(({ label }) => label), panel.facts.map(factWords)])];
    case "chips":
      return [
        paragraph(`${panel.title}:`, ...panel.chips.flatMap(({ text }, at) => [at > 0 ? ", " : " ", code(text)])),
      ];
    case "meters":
      return [table([["Part", "Score"], ...panel.meters.map((meter) => [meter.label, meterWords(meter)])], [1])];
    case "split":
      return list(panel.parts.map(({ label, text }) => [`${label} (${text})`]));
    case "table":
      return [table([panel.columns, ...panel.rows.map((row) => row.map(({ text }) => text))])];
    case "command":
      return [...paragraphs(`${panel.title}:`), codeBlock(panel.text.split("\n"), "sh"), ...paragraphs(panel.note)];
    case "word-diff": {
      const without = (left: string): string =>
        panel.changes.map(({ kind, text }) => (kind === left ? "" : text)).join("");
      return list([[`Tested: ${without("added")}`], [`Now: ${without("removed")}`]]);
    }
    case "transcript":
      return [...paragraphs(`${panel.title}:`), ...list(panel.turns.map(({ role, text }) => [`${role}: ${text}`]))];
    // A patch would not survive being made safe to print, and the sums behind a score are for the page and the JSON.
    case "patch":
    case "points":
      return [];
  }
}

/** Scored folds, such as a rubric's dimensions, make one table. */
function foldNodes(folds: Fold[]): RootContent[] {
  const rows = folds.flatMap(({ summary, meter, panels: [first] }) =>
    meter ? [[summary, meterWords(meter), first?.kind === "text" ? first.text : ""]] : [],
  );
  return [
    ...(rows.length > 0 ? [table([["Dimension", "Score", "Why"], ...rows], [1])] : []),
    ...folds.flatMap(({ summary, meter, panels }) => {
      const nodes = meter ? [] : panels.flatMap(panelNodes);
      return nodes.length > 0 ? [paragraph(strong(summary)), ...nodes] : [];
    }),
  ];
}

/** A block with everything that a page would fold away. */
export function blockNodes(block: ReadBlock, depth: 2 | 3 | 4 = 3): RootContent[] {
  const { content, citations = [], panels = [], folds = [] } = block;
  const [status, figure] = [statusWords(block), figureWords(block)];
  // A headline with a colon names its own topic.
  const title = content.headline.includes(":") ? content.headline : `${labelOf(block)}: ${content.headline}`;
  return [
    heading(depth, status === undefined || block.status === "not-run" ? title : `${title} (${status})`),
    ...(figure ? [paragraph(strong(figure))] : []),
    ...paragraphs(content.detail, assetWords(block)),
    ...list(citations.map(citationParts)),
    ...panels.flatMap(panelNodes),
    ...paragraphs(content.action),
    ...foldNodes(folds),
  ];
}
