import type { Severity } from "@/lib/model/finding";
import type { SecurityFinding } from "@/lib/model/security";
import { clip } from "@/lib/skill/evidence";
import type { Judged } from "./apply-rules";
import { madeVisible } from "./context/unicode";
import type { ScanFile } from "./facts";
import { maskSecrets } from "./mask";

const QUOTE_LENGTH = 100;
const MAX_PER_RULE = 25;
const RANK: Record<Severity, number> = { high: 0, medium: 1, low: 2 };
const ANNOTATION = /skillbento-allow ([a-z-]{1,60}):? (.{3,300}?)(?: ?(?:-->|\*\/)|$)/;

/** Masked before it is cut, since half a secret is no longer recognised. */
const shown = (text: string, length: number): string =>
  clip(madeVisible(maskSecrets(text).replace(/\s+/g, " ").trim()), length);

function quoteOf(line: string, near = ""): string {
  const start = line.length > QUOTE_LENGTH ? line.indexOf(near.slice(0, 20)) : 0;
  return start > 30
    ? `…${shown(line.slice(start - 10, start + 400), QUOTE_LENGTH - 1)}`
    : shown(line.trimStart().slice(0, 2_000), QUOTE_LENGTH);
}

/** An annotation stands on the finding's line or just above it; a fence's opening and a blank line may come between. */
function authorNoteOf(lines: string[], line: number, rule: string): string | undefined {
  for (let row = line - 1; row >= Math.max(0, line - 4); row--) {
    const text = lines[row] ?? "";
    const start = text.indexOf("skillbento-allow");
    const [, named, reason] = (start === -1 ? null : ANNOTATION.exec(text.slice(start, start + 380))) ?? [];
    if (named === rule && reason) return shown(reason, 300);
    if (row < line - 1 && start === -1 && !/^\s{0,20}(?:```.{0,40})?$/.test(text)) break;
  }
  return undefined;
}

/** Worst first, one for a rule and line, with evidence attached and secrets masked. */
export function findingsOf(judged: Judged[], files: ScanFile[]): SecurityFinding[] {
  const texts = new Map(files.map(({ path, text }) => [path, text ?? ""]));
  const maskedLines = new Map<string, string[]>();
  const linesOf = (file: string): string[] => {
    const lines = maskedLines.get(file) ?? maskSecrets(texts.get(file) ?? "").split("\n");
    maskedLines.set(file, lines);
    return lines;
  };

  const findings: SecurityFinding[] = [];
  const seen = new Set<string>();
  const counts = new Map<string, number>();
  const order = (hit: Judged): number =>
    RANK[hit.severity] * 2 + Number(hit.severity === "high" ? hit.kind !== "hostile" : !hit.review);
  const sorted = judged.toSorted(
    (left, right) =>
      order(left) - order(right) ||
      Number(left.at.file > right.at.file) - Number(left.at.file < right.at.file) ||
      left.at.line - right.at.line,
  );
  for (const { rule, at, severity, kind, review, title = rule.title, detail, fix, quote, near } of sorted) {
    const { file, line } = at;
    // A plain fact is stated once for a file.
    const keys = [`${rule.id}\n${file}\n${line}`, ...(severity === "low" ? [`${rule.id}\n${file}\n${detail}`] : [])];
    const count = counts.get(rule.id) ?? 0;
    if (count >= MAX_PER_RULE || keys.some((key) => seen.has(key))) continue;
    for (const key of keys) seen.add(key);
    counts.set(rule.id, count + 1);

    const lines = linesOf(file);
    const authorNote = authorNoteOf(lines, line, rule.id);
    findings.push({
      rule: rule.id,
      kind,
      severity,
      title,
      message: `${shown(detail, 400)} ${rule.why}`,
      fix: fix ?? rule.fix,
      file,
      line,
      quote:
        quote === undefined
          ? quoteOf(lines[line - 1] ?? "", near) || shown(file, QUOTE_LENGTH)
          : shown(quote, QUOTE_LENGTH),
      foundBy: "foundBy" in at ? at.foundBy : "pattern",
      ...(review && severity !== "high" ? { review } : {}),
      ...(authorNote ? { authorNote } : {}),
    });
  }
  return findings;
}
