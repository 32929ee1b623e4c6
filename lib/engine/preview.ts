import type { Nodes, Root } from "mdast";
import { remark } from "remark";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";

/** Deeper than any real document, and shallow enough to clone and render without overflowing the stack. */
const MAX_DEPTH = 24;

const parser = remark().use(remarkFrontmatter).use(remarkGfm);

function pruneBelow(node: Nodes, depth: number): void {
  if (!("children" in node)) return;
  if (depth === MAX_DEPTH) node.children = [{ type: "text", value: "… (nested too deeply to preview)" }];
  else for (const child of node.children) pruneBelow(child, depth + 1);
}

/** remark takes seconds on some inputs, so this runs only in a worker, under a deadline. */
export function previewTree(markdown: string): Root {
  const tree = parser.parse(markdown);
  pruneBelow(tree, 0);
  return tree;
}
