import type { ReactNode } from "react";
import type { ReadBento } from "@/lib/bento/schema";
import { blocksOutside, type View } from "@/lib/bento/views";
import type { Linked } from "../blocks/citations";
import { BlockGrid, type Slots } from "./block-grid";
import { Hero } from "./hero";

interface BentoGridProps extends Linked {
  report: ReadBento;
  /** Without one, both views are drawn as one grid. */
  view?: View;
  slots?: Slots;
  /** 2 on a page that has a title of its own. */
  headingLevel?: 1 | 2;
}

/** A whole report, drawn from its Bento JSON alone. */
export function BentoGrid({ report, view, linkTo, slots, headingLevel = 1 }: BentoGridProps): ReactNode {
  const header = report.blocks.find(({ type }) => type === "header");
  const blocks = report.blocks.filter((block) => block !== header);
  return (
    <article className="grid grid-cols-1 gap-3 print:block print:space-y-3">
      <Hero report={report} header={header} headingLevel={headingLevel} linkTo={linkTo} isBrief={view === "improve"} />
      {header && slots?.get(header.id)}
      <BlockGrid blocks={blocks} view={view} linkTo={linkTo} slots={slots} />
      {view && (
        <div className="hidden print:block">
          <BlockGrid blocks={blocksOutside(blocks, view)} />
        </div>
      )}
    </article>
  );
}
