import type { ProsePassage } from "@/lib/checks/content/statements";
import { listOf } from "@/lib/model/words";
import { clip } from "@/lib/skill/evidence";

/** A stranger's words, shortened and in quotation marks. */
export function quoted(text: string): string {
  return `“${clip(text.replace(/\s+/g, " ").trim(), 70)}”`;
}

/** A passage is kept in lower case, so its capitals are looked up in its block. */
export function quotedPassage({ opensBlock, block, text }: ProsePassage): string {
  const start = opensBlock ? 0 : block.text.toLowerCase().replaceAll("’", "'").indexOf(text.slice(0, 24));
  return quoted(start === -1 ? text : block.text.slice(start, start + 200));
}

/** "a, b and c", or "a, b, c and 4 more". */
export function shortListOf(items: string[]): string {
  return listOf(items.length > 3 ? [...items.slice(0, 3), `${items.length - 3} more`] : items);
}
