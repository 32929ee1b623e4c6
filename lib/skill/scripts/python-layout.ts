import type { Node } from "web-tree-sitter";
import { partsOf } from "./dialect";

export interface SyntaxFault {
  /** From 0. */
  row: number;
  cause: string;
}

function indentationError(block: Node): SyntaxFault | null {
  const statements = partsOf(block).filter(({ type }) => type !== "line_continuation");
  const [first] = statements;
  if (!first)
    return block.type === "block"
      ? { row: block.startPosition.row, cause: "An indented block is missing after this line" }
      : null;
  const column = block.type === "module" ? 0 : first.startPosition.column;
  const stray = statements.find(
    ({ startPosition }, index) =>
      startPosition.column !== column && startPosition.row > (statements[index - 1]?.endPosition.row ?? -1),
  );
  return stray
    ? { row: stray.startPosition.row, cause: "This line is not indented like the others of its block" }
    : null;
}

/** What the grammar lets pass and Python 3 does not: wrong indentation, and Python 2's `print`. */
export function pythonLayoutError(root: Node): SyntaxFault | null {
  for (const node of [root, ...root.descendantsOfType(["block", "print_statement"])]) {
    if (node.type !== "print_statement") {
      const error = indentationError(node);
      if (error) return error;
    } else if (!/^print\s*(?:\(|>>)/.test(node.text) && !/^#!.*python2/.test(root.text)) {
      return { row: node.startPosition.row, cause: "This is Python 2's `print`, without parentheses" };
    }
  }
  return null;
}

const BLOCK_HEADER =
  /^\s*(?:(?:async )?(?:def \w+\(|for .+ in |with )|class \w+|(?:el)?if |while |except\b|(?:else|try|finally)\s*$)/;

/** The grammar recovers from a missing colon a line or two away, so the line itself is looked for around its error. */
export function headerWithoutColon(source: string, firstRow: number, lastRow: number): SyntaxFault | null {
  const start = Math.max(0, firstRow - 2);
  const lines = source.split("\n", Math.min(lastRow, firstRow + 20) + 2).slice(start);
  const indentOf = (line = ""): number => line.search(/\S/);
  const index = lines.findIndex((line, at) => {
    const code = line.slice(0, 500).replace(/"[^"]*"|'[^']*'|#.*/g, "");
    const outsideBrackets = code.replace(/[([{].*[)\]}]/, "");
    return BLOCK_HEADER.test(code) && !/[:([{\\]/.test(outsideBrackets) && indentOf(lines[at + 1]) > indentOf(line);
  });
  return index === -1 ? null : { row: start + index, cause: "The colon is missing at the end of this line" };
}
