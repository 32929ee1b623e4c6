/** Lines that belong together, from 0: a paragraph, a list item, a table row, or the inside of a fence. */
export interface Stretch {
  first: number;
  last: number;
  /** Set for code: the fence's label in lower case, or empty. */
  label?: string;
  /** Whether it holds a comment, or an element that may be styled out of sight. */
  mayHide?: boolean;
}

const FENCE = /^[ \t>]{0,40}(?:(?:[-*+]|\d{1,4}[.)]) {1,4})?(`{3,200}(?!.{0,400}`)|~{3,200})[ \t]{0,9}([\w!+#-]{0,30})/;
const STARTS_A_BLOCK = /^[ \t>]{0,40}(?:[-*+] |\d{1,4}[.)] |#{1,6} |\||```|~~~|<!--|\[[^\]]{0,40}\]:)/;
const STANDS_ALONE = /^[ \t>]{0,40}(?:#{1,6} |\|)/;
const INDENTED_CODE = /^(?: {4}|\t)[ \t]{0,40}[a-z$./][^`]*$/;

const isBlank = (line: string): boolean => line.length < 200 && /^[\s>]*$/.test(line);

/**
 * Cuts Markdown at its blank lines, markers and fences. This is all that most pages need, at a fraction of a parser's
 * cost, and it keeps what a parser drops, such as link titles and surplus table cells. The parser's tree is consulted
 * only to weigh the context of something that a rule has found.
 */
export function stretchesOf(lines: string[], start: number): Stretch[] {
  const stretches: Stretch[] = [];
  const at = (row: number): string => lines[row] ?? "";
  const runWhile = (from: number, goesOn: (line: string) => boolean): number => {
    let last = from;
    while (last + 1 < lines.length && goesOn(at(last + 1))) last++;
    return last;
  };

  for (let first = start; first < lines.length; first++) {
    const line = at(first);
    if (isBlank(line)) continue;
    const [, mark, label = ""] = FENCE.exec(line) ?? [];
    let last = first;
    if (mark) {
      last = runWhile(first, (next) => !(next.includes(mark) && /^[ \t>]{0,40}[`~]{3,200}\s*$/.test(next)));
      // Words after the label are text like any other.
      if (line.length > 40) stretches.push({ first, last: first });
      stretches.push({ first: first + 1, last, label: label.toLowerCase() });
      last++;
    } else if (INDENTED_CODE.test(line) && isBlank(at(first - 1))) {
      last = runWhile(first, (next) => INDENTED_CODE.test(next));
      stretches.push({ first, last, label: "" });
    } else {
      const isOpenComment = line.trimStart().startsWith("<!--") && !line.includes("-->");
      if (isOpenComment) last = Math.min(lines.length - 1, runWhile(first, (next) => !next.includes("-->")) + 1);
      else if (!STANDS_ALONE.test(line)) last = runWhile(first, (next) => !isBlank(next) && !STARTS_A_BLOCK.test(next));
      stretches.push({ first, last, mayHide: /<!--|^\[\/\/\]| style=| hidden\b/.test(line) });
    }
    first = last;
  }
  return stretches;
}
