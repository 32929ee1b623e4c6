import type { Companion } from "@/lib/model/quality";

const MOST_PROSE_PERCENT = 40;
const LINES_PER_CITATION = 30;

const HEADING = /^ {0,3}#{1,6}(?:\s|$)/;
const LIST_OR_TABLE = /^\s*(?:[-*+]\s|\d{1,9}[.)]\s|\|)/;

function citationsIn(line: string, folder: string): number {
  if (!line.includes(folder)) return 0;
  return line.split(/[\s()[\]<>`"',;|*]/).filter((token) => {
    const start = token.indexOf(folder);
    const startsFolder = start === 0 || (start > 0 && !/[\w-]/.test(token.charAt(start - 1)));
    return startsFolder && /.\.md\b/.test(token.slice(start + folder.length));
  }).length;
}

/** Does a companion point to source documents, or retell them? */
export function validatePointer(text: string, citationFolder: string): NonNullable<Companion["pointer"]> {
  const folder = citationFolder.endsWith("/") ? citationFolder : `${citationFolder}/`;
  const lines = text.split("\n").filter((line) => line.trim() !== "" && !HEADING.test(line));
  let citations = 0;
  let prose = 0;
  for (const line of lines) {
    const cited = citationsIn(line, folder);
    citations += cited;
    if (cited === 0 && !LIST_OR_TABLE.test(line)) prose++;
  }
  const isLean = prose * 100 < Math.max(1, lines.length) * MOST_PROSE_PERCENT;
  const isCited = citations >= Math.max(1, lines.length / LINES_PER_CITATION);
  return {
    verdict: isLean && isCited ? "pointer" : isLean || isCited ? "borderline" : "prose",
    status: "measured",
    prosePercent: Math.round((prose * 100) / Math.max(1, lines.length)),
    citations,
  };
}
