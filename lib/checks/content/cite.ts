import type { Evidence } from "@/lib/model/finding";
import { evidenceAt } from "@/lib/skill/evidence";
import type { Block, MarkdownDocument } from "@/lib/skill/parsed-skill";
import type { ProsePassage } from "./statements";

/** A passage of SKILL.md, or one of its lines. */
export type Citable = ProsePassage | number;

/** Stops at the first character that Markdown may have written differently. */
const OPENING = /^`?([a-z\d ,\u00c0-\u1fff\u3040-\ud7ff-]{4,24})/;
const LONGEST_SEARCH = 200;

/** An opening fence says nothing, so the first line inside it is cited. */
function pastFence({ lines }: MarkdownDocument, line: number): number {
  return /^[ >]{0,12}(?:```|~~~)/.test(lines[line - 1] ?? "") && lines[line]?.trim() ? line + 1 : line;
}

/** The line of a place, which is quicker to find than its quotation. */
export function lineOf(document: MarkdownDocument, place: Citable): number {
  if (typeof place === "number") return pastFence(document, place);
  return place.opensBlock || place.block.line === place.block.endLine ? place.block.line : cite(document, place).line;
}

function cite(document: MarkdownDocument, place: Citable): Evidence {
  if (typeof place === "number") return evidenceAt(document, pastFence(document, place));
  const { block, opensBlock, text } = place;
  const opening = opensBlock ? undefined : OPENING.exec(text)?.[1];
  const lastLine = Math.min(block.endLine, block.line + LONGEST_SEARCH);
  for (const probe of opening ? [opening, opening.slice(0, 10)] : []) {
    for (let line = block.line; line <= lastLine; line++) {
      const source = document.lines[line - 1] ?? "";
      const column = source.toLowerCase().indexOf(probe);
      if (column === -1) continue;
      const rest = source.slice(source[column - 1] === "`" ? column - 1 : column);
      return { ...evidenceAt({ path: document.path, lines: [rest] }, 1), line };
    }
  }
  return evidenceAt(document, block.line);
}

/** The first few places, one to a line. */
export function citeSome(document: MarkdownDocument, places: Citable[], limit = 3): Evidence[] {
  const byLine = new Map<number, Evidence>();
  for (const place of places.slice(0, limit * 4)) {
    if (byLine.size === limit) break;
    const evidence = cite(document, place);
    if (evidence.quote !== "" && !byLine.has(evidence.line)) byLine.set(evidence.line, evidence);
  }
  return [...byLine.values()];
}

/** The line of a block on which a file is named. */
export function lineNaming(path: string, { line, endLine }: Block, lines: string[]): number {
  if (line === endLine) return line;
  const name = path.slice(path.lastIndexOf("/") + 1);
  const own = lines.slice(line - 1, Math.min(endLine, line + LONGEST_SEARCH));
  return (
    line +
    Math.max(
      0,
      own.findIndex((each) => each.slice(0, 2_000).includes(name)),
    )
  );
}
