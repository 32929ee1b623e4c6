import type { CSSProperties, ReactNode } from "react";
import { byImportance, sizeOf } from "@/lib/bento/importance";
import { packGrid } from "@/lib/bento/pack-grid";
import type { ReadBlock } from "@/lib/bento/schema";
import { tilesOf, type View } from "@/lib/bento/views";
import type { Linked } from "../blocks/citations";
import { Tile } from "../blocks/tile";

/** Controls that a page puts into blocks, by block id. */
export type Slots = ReadonlyMap<string, ReactNode>;

/** Other tools may repeat an id, and a page may not. */
function withDistinctIds(blocks: ReadBlock[]): ReadBlock[] {
  const seen = new Set<string>();
  return blocks.map((block, index) => {
    const id = seen.has(block.id) ? `${block.id}-${index}` : block.id;
    seen.add(id);
    return { ...block, id };
  });
}

interface BlockGridProps extends Linked {
  blocks: ReadBlock[];
  view?: View;
  slots?: Slots;
}

export function BlockGrid({ blocks, view, linkTo, slots }: BlockGridProps): ReactNode {
  const tiles = tilesOf(withDistinctIds(byImportance(blocks)), view);
  const sizes = tiles.map(({ block }) => sizeOf(block));
  const [onFour, onTwo] = [packGrid(sizes, 4), packGrid(sizes, 2)];
  return (
    <div className="@container">
      <div className="bento">
        {tiles.map(({ block, parts }, index) => {
          const spans = {
            "--columns-of-2": onTwo[index]?.columns,
            "--columns-of-4": onFour[index]?.columns,
            "--rows-of-4": onFour[index]?.rows,
          } as CSSProperties;
          return (
            <Tile key={block.id} block={block} parts={parts} style={spans} linkTo={linkTo}>
              {slots?.get(block.id)}
            </Tile>
          );
        })}
      </div>
    </div>
  );
}
