import type { Citation, Item, Panel, Tone } from "@/lib/bento/panels";
import { assetWords, factWords, labelOf, placeWords } from "@/lib/bento/plain-words";
import type { ReadBlock } from "@/lib/bento/schema";
import { NOT_TESTED_MESSAGE, OLDER_VERSION_MESSAGE } from "@/lib/model/benchmark-messages";
import { revealInvisible, shorten } from "@/lib/model/words";
import { printable } from "../printable";
import { cell, type Screen, type TerminalTone } from "./screen";

const QUOTE_CHARACTERS = 220;

export const TERMINAL_TONES: Record<Tone, TerminalTone> = {
  success: "good",
  warning: "caution",
  error: "bad",
  neutral: "neutral",
  highlight: "neutral",
};

function citationLines({ dim, wrap }: Screen, citation: Citation, indent: string): string[] {
  const quote = shorten(revealInvisible(citation.quote?.trim() ?? ""), QUOTE_CHARACTERS);
  return [
    // Unwrapped, so that an editor can open it.
    `${indent}${dim(`at ${printable(placeWords(citation))}`)}`,
    ...(quote ? wrap(`${indent}${dim("│")} `, quote, dim) : []),
    ...(citation.note ? wrap(indent, citation.note) : []),
  ];
}

export function itemLines(screen: Screen, item: Item, number?: number): string[] {
  const { title, text, tone = "neutral", tag, citations = [], fix, rule } = item;
  const marker = number === undefined ? screen.mark(TERMINAL_TONES[tone]) : cell(`${number}.`, 2, "right");
  const indent = number === undefined ? "    " : "     ";
  return [
    ...screen.wrap(`  ${marker} `, tag ? `${title} (${tag})` : title),
    ...citations.slice(0, number === undefined ? 3 : 0).flatMap((citation) => citationLines(screen, citation, indent)),
    ...(text ? screen.wrap(indent, text, number === undefined ? undefined : screen.dim) : []),
    ...(fix ? screen.wrap(`${indent}${screen.dim("Fix")} `, fix) : []),
    ...(rule ? screen.wrap(`${indent}${screen.dim("Rule")} `, rule, screen.dim) : []),
  ];
}

/** A terminal shows what a page shows unfolded. Charts, patches and transcripts are left to the page. */
export function panelLines(screen: Screen, panel: Panel, isVerbose: boolean, indent = "  "): string[] {
  const { wrap, dim } = screen;
  switch (panel.kind) {
    case "text":
      return wrap(indent, panel.text);
    case "items": {
      const shown = panel.items.slice(0, isVerbose ? undefined : (panel.shown ?? 3));
      const hidden = panel.items.length - shown.length;
      return [
        ...shown.flatMap((item, index) => itemLines(screen, item, panel.numbered ? index + 1 : undefined)),
        ...(hidden > 0 ? [`  ${dim(`Add --verbose to see ${hidden} more.`)}`] : []),
      ];
    }
    case "chips":
      return wrap(indent, `${panel.title}: ${panel.chips.map(({ text }) => text).join(", ")}`, dim);
    case "facts":
      return wrap(indent, panel.facts.map((fact) => `${fact.label}: ${factWords(fact)}`).join(" · "), dim);
    case "table":
      return panel.rows.flatMap(([name, ...cells]) => {
        const values = cells.map(({ text }, column) => `${panel.columns[column + 1]?.toLowerCase()} ${text}`);
        return wrap(indent, `${name?.text}: ${values.join(", ")}`, dim);
      });
    case "command":
      return [
        ...panel.text.split("\n").map((command) => `${indent}$ ${printable(command)}`),
        ...(panel.note ? wrap(indent, panel.note, dim) : []),
      ];
    default:
      return [];
  }
}

/** SkillTester's two fixed messages stay on one line, so that scripts and agents can match them. */
function sentenceLines(screen: Screen, text: string | undefined): string[] {
  if (text === undefined) return [];
  return text === NOT_TESTED_MESSAGE || text === OLDER_VERSION_MESSAGE ? [`  ${text}`] : screen.wrap("  ", text);
}

/** A block as a section of its own. */
export function blockLines(screen: Screen, block: ReadBlock, isVerbose: boolean): string[] {
  const { content, panels = [] } = block;
  const lines = [
    ...[content.detail, assetWords(block)].flatMap((text) => sentenceLines(screen, text)),
    ...panels.flatMap((panel) => panelLines(screen, panel, isVerbose)),
  ];
  const title = screen.wrap("", `${labelOf(block)}: ${content.headline}`, screen.bold);
  return ["", ...title, ...lines];
}
