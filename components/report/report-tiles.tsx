"use client";

import type { ReactNode } from "react";
import type { ReadBlock } from "@/lib/bento/schema";
import { sourceLink } from "../source/source-link";
import { BlockGrid, type Slots } from "./block-grid";

interface ReportTilesProps {
  blocks: ReadBlock[];
  /** The stored report whose source the evidence links to. */
  reportId?: string;
  slots?: Slots;
}

/**
 * A client component, though it holds no state: the page then carries the blocks as JSON beside their HTML,
 * which is a fifth of the element tree that a server component would send.
 */
export function ReportTiles({ blocks, reportId, slots }: ReportTilesProps): ReactNode {
  return (
    <BlockGrid
      blocks={blocks}
      slots={slots}
      linkTo={reportId === undefined ? undefined : (at) => sourceLink(reportId, at)}
    />
  );
}
