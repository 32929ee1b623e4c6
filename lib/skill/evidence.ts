import type { Evidence } from "@/lib/model/finding";
import type { MarkdownDocument } from "./parsed-skill";

const QUOTE_CHARACTERS = 200;

/** Shortens text to at most `length` characters without splitting a surrogate pair. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export function evidenceAt(document: Pick<MarkdownDocument, "path" | "lines">, line: number): Evidence {
  return { file: document.path, line, quote: clip((document.lines[line - 1] ?? "").trim(), QUOTE_CHARACTERS) };
}
