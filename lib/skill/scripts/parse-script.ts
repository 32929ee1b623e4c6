import type { Node, Parser } from "web-tree-sitter";

/** Some 2 MB of dense code. A tree takes forty times the memory of its source, and the runtime never gives it back. */
const MAX_STEPS = 40_000;
/** The runtime's input buffer holds just under 5,120 UTF-16 units. */
const CHUNK_CHARACTERS = 4_096;

/**
 * Error recovery can take quadratic time. Both allowances are many times what honest code uses, and count work
 * instead of seconds so that a result does not depend on the machine's load.
 */
const allowedReads = (length: number): number => 200 + length / 40;
const allowedSteps = (length: number): number => Math.min(MAX_STEPS, 200 + length / 15);
const ALLOWED_STEPS_IN_ERROR = 400;

/** Hands the root of the source's tree to `read`, then frees the tree. Null when the source is too costly to parse. */
export function withTree<Result>(parser: Parser, source: string, read: (root: Node) => Result): Result | null {
  let reads = allowedReads(source.length);
  let steps = allowedSteps(source.length);
  let stepsInError = ALLOWED_STEPS_IN_ERROR;
  const tree = parser.parse((index) => (reads-- > 0 ? source.slice(index, index + CHUNK_CHARACTERS) : ""), null, {
    progressCallback: ({ hasError }) => steps-- < 0 || (hasError && stepsInError-- < 0),
  });
  try {
    if (!tree) parser.reset();
    if (!tree || reads < 0) return null;
    // A node reads its text through the same callback.
    reads = Infinity;
    return read(tree.rootNode);
  } finally {
    tree?.delete();
  }
}
