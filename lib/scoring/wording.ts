import type { Passage } from "@/lib/checks/content/statements";
import { clip } from "@/lib/skill/evidence";

/** A stranger's words, shortened and in quotation marks. */
export function quoted(text: string): string {
  return `“${clip(text.replace(/\s+/g, " ").trim(), 70)}”`;
}

/** Only a block's opening is at hand with its capitals. */
export function quotedPassage({ opensBlock, block, text }: Passage): string {
  return quoted(opensBlock ? block.text : `…${text}`);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b and c", or "a, b, c and 4 more". */
export function listOf(items: string[]): string {
  const shown = items.length > 3 ? [...items.slice(0, 3), `${items.length - 3} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

/** Adding zero turns a negative zero, which JSON cannot keep, into zero. */
export function tenths(points: number): number {
  return Math.round(points * 10) / 10 + 0;
}
