import type { Nodes, Root } from "mdast";
import { remark } from "remark";
import remarkFrontmatter from "remark-frontmatter";
import remarkGfm from "remark-gfm";

/** Deeper than any real document, and shallow enough to clone and render without overflowing the stack. */
const MAX_DEPTH = 24;
/** The page is drawn on the main thread, in a time that grows with this. */
const MAX_NODES = 3_000;
/** More than that many nodes of any real document hold, so the rest need not be parsed. */
const MAX_CHARACTERS = 100_000;
const CUT_NOTICE = "… (The preview ends here, as the file is very long. The Text view has all of it.)";

const parser = remark().use(remarkFrontmatter).use(remarkGfm);

/** remark takes seconds on some inputs, so this runs only in a worker, under a deadline. */
export function markdownTree(markdown: string): Root {
  let room = MAX_NODES;
  let isCut = markdown.length > MAX_CHARACTERS;
  function prune(node: Nodes, depth: number): void {
    room--;
    if (!("children" in node)) return;
    if (depth === MAX_DEPTH) {
      node.children = [{ type: "text", value: "… (nested too deeply to preview)" }];
      return;
    }
    for (const [index, child] of node.children.entries()) {
      if (room > 0) prune(child, depth + 1);
      else isCut = node.children.splice(index).length > 0;
    }
  }

  const tree = parser.parse(markdown.slice(0, MAX_CHARACTERS));
  prune(tree, 0);
  const position = tree.children.at(-1)?.position;
  if (isCut) tree.children.push({ type: "paragraph", position, children: [{ type: "text", value: CUT_NOTICE }] });
  return tree;
}
