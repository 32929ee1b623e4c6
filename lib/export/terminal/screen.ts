import picocolors from "picocolors";
import stringWidth from "string-width";
import { shorten } from "@/lib/model/words";
import { printable } from "../printable";

export type TerminalTone = "good" | "caution" | "bad" | "neutral";

const MAX_PARAGRAPH_CHARACTERS = 700;
const BAR_CELLS = 16;
/** Each tone has a shape too, so that nothing rests on colour. */
const MARKS: Record<TerminalTone, string> = { good: "✓", caution: "!", bad: "✗", neutral: "·" };

export type Paint = (text: string) => string;

/** Whatever takes text here makes it printable first, so a renderer cannot forget to. */
export interface Screen {
  width: number;
  bold: Paint;
  dim: Paint;
  tone(tone: TerminalTone): Paint;
  mark(tone: TerminalTone): string;
  bar(share: number): string;
  /** Wraps text that follows `prefix`, with later lines under its first word. */
  wrap(prefix: string, text: string, paint?: Paint): string[];
  /** A blank line, the title, and the lines. Nothing when there are no lines. */
  section(title: string, lines: string[], aside?: string): string[];
}

export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth(text);
}

/** How many UTF-16 units of the text fit, in whole characters and at least one. */
function fittingLength(text: string, width: number): number {
  let length = 0;
  for (const character of text) {
    if (length > 0 && widthOf(text.slice(0, length + character.length)) > width) break;
    length += character.length;
  }
  return length;
}

/** A line that starts with two colons would be a command to GitHub's runner. */
function defused(line: string): string {
  return line.replace(/^::/, "∷");
}

export function wrapText(text: string, width: number): string[] {
  const lines: string[] = [];
  let line = "";
  for (let word of printable(shorten(text, MAX_PARAGRAPH_CHARACTERS)).split(" ")) {
    if (line !== "" && widthOf(`${line} ${word}`) <= width) {
      line += ` ${word}`;
      continue;
    }
    if (line !== "") lines.push(line);
    while (widthOf(word) > width && word.length > 2) {
      const length = fittingLength(word, width);
      lines.push(word.slice(0, length));
      word = word.slice(length);
    }
    line = word;
  }
  return [...lines, line].map(defused);
}

/** Exactly `width` columns: cut with an ellipsis, or padded. */
export function cell(text: string, width: number, align: "left" | "right" = "left"): string {
  const whole = defused(printable(shorten(text, MAX_PARAGRAPH_CHARACTERS)));
  const shown = widthOf(whole) <= width ? whole : `${whole.slice(0, fittingLength(whole, width - 1))}…`;
  const padding = " ".repeat(Math.max(0, width - widthOf(shown)));
  return align === "left" ? shown + padding : padding + shown;
}

export function widestOf(texts: string[], limit: number): number {
  return texts.reduce((widest, text) => Math.max(widest, Math.min(limit, widthOf(printable(text.slice(0, 200))))), 0);
}

export function createScreen({ width, hasColour }: { width: number; hasColour: boolean }): Screen {
  const { bold, dim, green, yellow, red } = picocolors.createColors(hasColour);
  const paints: Record<TerminalTone, Paint> = { good: green, caution: yellow, bad: red, neutral: String };
  return {
    width,
    bold,
    dim,
    tone: (tone) => paints[tone],
    mark: (tone) => (tone === "neutral" ? dim : paints[tone])(MARKS[tone]),
    bar(share) {
      const filled = Math.round(Math.min(1, Math.max(0, share)) * BAR_CELLS);
      return "━".repeat(filled) + dim("─".repeat(BAR_CELLS - filled));
    },
    wrap(prefix, text, paint = String) {
      const indent = widthOf(prefix);
      return wrapText(text, Math.max(20, width - indent)).map((line, index) =>
        ((index === 0 ? prefix : " ".repeat(indent)) + paint(line)).trimEnd(),
      );
    },
    section(title, lines, aside) {
      const heading = bold(defused(printable(title))) + (aside ? `  ${dim(printable(aside))}` : "");
      return lines.length === 0 ? [] : ["", heading, ...lines];
    },
  };
}
