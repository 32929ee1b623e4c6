import type { ReadBlock } from "./schema";

/** One report is read in two ways: by whoever might install the skill, and by its author. */
export const VIEWS = ["install", "improve"] as const;
export type View = (typeof VIEWS)[number];

export const VIEW_LABELS: Record<View, string> = { install: "Install", improve: "Improve" };

/** What is drawn as one box: a block, and the blocks that belong inside it. */
export interface TileBlocks {
  block: ReadBlock;
  parts: ReadBlock[];
}

/** Other tools name no views, and all their blocks are shown. */
function isInView({ views }: ReadBlock, view?: View): boolean {
  return views === undefined || (view === undefined ? views.length > 0 : views.includes(view));
}

/** The tiles of one view, or of both. A part whose host is not there stands alone. */
export function tilesOf(blocks: readonly ReadBlock[], view?: View): TileBlocks[] {
  const shown = blocks.filter((block) => isInView(block, view));
  const hostOf = ({ partOf }: ReadBlock): ReadBlock | undefined =>
    shown.find((host) => host.id === partOf && host.partOf === undefined);
  return shown
    .filter((block) => hostOf(block) === undefined)
    .map((block) => ({ block, parts: shown.filter((part) => hostOf(part) === block) }));
}

/** What a view leaves out, for print and exports, which hold both. */
export function blocksOutside(blocks: readonly ReadBlock[], view: View): ReadBlock[] {
  return blocks.filter((block) => !isInView(block, view));
}
