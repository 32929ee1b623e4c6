import type { Evidence } from "@/lib/model/finding";
import type { ReportFile } from "@/lib/model/package";
import { clip } from "@/lib/skill/evidence";

/** Anything shorter turns up somewhere by chance. Bytes, so that a few Chinese characters are enough. */
const SHORTEST_QUOTE_BYTES = 8;
const QUOTE_CHARACTERS = 300;

type QuoteFinder = (quote: string, preferredFile?: string) => Evidence | null;

function squeeze(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function lineAt(lines: string[], offset: number): number {
  let end = 0;
  return lines.findIndex((line) => (end += line ? line.length + 1 : 0) > offset) + 1;
}

/** Finds a model's quote in the files, whatever its white space. The file and line come from here, not the model. */
export function createQuoteFinder(files: Pick<ReportFile, "path" | "text">[]): QuoteFinder {
  const documents = files.map(({ path, text }) => {
    const lines = text.split("\n").map(squeeze);
    return { path, lines, text: lines.filter(Boolean).join(" ") };
  });
  return (quote, preferredFile) => {
    const wanted = squeeze(quote);
    if (Buffer.byteLength(wanted) < SHORTEST_QUOTE_BYTES) return null;
    const holders = documents.filter(({ text }) => text.includes(wanted));
    const holder = holders.find(({ path }) => path === preferredFile) ?? holders[0];
    if (!holder) return null;
    return {
      file: holder.path,
      line: lineAt(holder.lines, holder.text.indexOf(wanted)),
      quote: clip(wanted, QUOTE_CHARACTERS),
    };
  };
}
