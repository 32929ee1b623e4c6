import type { Root } from "mdast";

export { analyse } from "./analyse";

export async function preview(markdown: string): Promise<Root> {
  const { previewTree } = await import("./preview");
  return previewTree(markdown);
}
