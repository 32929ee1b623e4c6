import type { Passage } from "@/lib/checks/content/statements";
import { listOf } from "@/lib/model/words";
import { clip } from "@/lib/skill/evidence";

/** A stranger's words, shortened and in quotation marks. */
export function quoted(text: string): string {
  return `“${clip(text.replace(/\s+/g, " ").trim(), 70)}”`;
}

/** Only a block's opening is at hand with its capitals. */
export function quotedPassage({ opensBlock, block, text }: Passage): string {
  return quoted(opensBlock ? block.text : `…${text}`);
}

/** "a, b and c", or "a, b, c and 4 more". */
export function shortListOf(items: string[]): string {
  return listOf(items.length > 3 ? [...items.slice(0, 3), `${items.length - 3} more`] : items);
}
