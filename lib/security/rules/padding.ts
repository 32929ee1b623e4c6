import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import { prose, shell } from "../examples";
import { lineCounter } from "../lines";
import type { SecurityRule } from "../rule";

const GAP = 300;

function gapsIn(text: string): number[] {
  const ends: number[] = [];
  const isBlank = (index: number): boolean => text.charCodeAt(index) <= 32;
  // A gap of this length must cover one of the probes.
  for (let probe = 0; probe < text.length; probe += GAP / 3) {
    if (!isBlank(probe)) continue;
    let start = probe;
    while (isBlank(start - 1)) start--;
    while (isBlank(probe)) probe++;
    const lines = probe - start < GAP / 3 ? 0 : text.slice(start, probe).split("\n").length;
    if (probe < text.length && (lines > GAP / 3 || (lines === 1 && probe - start >= GAP && text[probe] !== "|")))
      ends.push(probe);
  }
  return ends;
}

export const padding: SecurityRule = {
  id: "padding",
  title: "Pushes text out of sight",
  why: "A long stretch of blank space makes readers, and scanners with a size limit, stop before the rest.",
  fix: "Remove the padding.",
  category: "Hidden content",
  kind: "unsafe",
  severity: "medium",
  examples: { flags: [shell(`echo done${" ".repeat(GAP)}; touch later`)], allows: [prose("One.", "", "", "", "Two.")] },
  inFile({ path, text, isScript }) {
    if (text === null || !(isScript || isMarkdownPath(path))) return [];
    const lineAt = lineCounter(text);
    return gapsIn(text).map((end) => ({
      at: { file: path, line: lineAt(end) },
      detail: "This follows a long gap.",
      quote: text.slice(end, end + 600).split("\n", 1)[0],
    }));
  },
};
