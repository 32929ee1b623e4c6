import type { Parser, ParseState, Tree } from "web-tree-sitter";

/** The runtime's input buffer holds just under 5,120 UTF-16 units. */
const CHUNK_CHARACTERS = 4_096;
/** Some 2 MB of dense code. A tree takes forty times the memory of its source, and the runtime never gives it back. */
const MAX_STEPS = 40_000;
const MAX_STEPS_IN_ERROR = 400;
const MAX_SLOW_STEPS_IN_A_ROW = 20;

/**
 * Recovery from errors can take quadratic time, so the parser is stopped once it has done many times the work of
 * honest code. A step normally takes some 30 µs. A busy machine delays a step now and then, but never twenty in a row.
 */
function watchdog(length: number): (state: ParseState) => boolean {
  let steps = Math.min(MAX_STEPS, 200 + length / 30);
  let stepsInError = MAX_STEPS_IN_ERROR;
  let slowSteps = 0;
  let last = { time: performance.now(), offset: 0 };
  return ({ currentOffset: offset, hasError }) => {
    const time = performance.now();
    const isSlow = time - last.time > 1 + Math.abs(offset - last.offset) / 1_000;
    slowSteps = isSlow ? slowSteps + 1 : 0;
    last = { time, offset };
    return steps-- < 0 || (hasError && stepsInError-- < 0) || slowSteps > MAX_SLOW_STEPS_IN_A_ROW;
  };
}

/** Null when the source is too costly to parse. The caller deletes the tree. */
export function parseScript(parser: Parser, source: string): Tree | null {
  // A lexer that keeps looking far ahead takes few steps but many reads.
  let reads = 200 + source.length / 200;
  const chunkAt = (index: number): string => (reads-- > 0 ? source.slice(index, index + CHUNK_CHARACTERS) : "");
  const tree = parser.parse(chunkAt, null, { progressCallback: watchdog(source.length) });
  if (!tree) parser.reset();
  if (!tree || reads < 0) {
    tree?.delete();
    return null;
  }
  // A node reads its text through the same callback.
  reads = Infinity;
  return tree;
}
