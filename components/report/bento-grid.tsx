import type { ReactNode } from "react";
import type { ReadBento } from "@/lib/bento/schema";
import type { Linked } from "../blocks/citations";
import { BlockGrid, type Slots } from "./block-grid";
import { Hero } from "./hero";

interface BentoGridProps extends Linked {
  report: ReadBento;
  slots?: Slots;
  /** 2 on a page that has a title of its own. */
  headingLevel?: 1 | 2;
}

/** A whole report, drawn from its Bento JSON alone. */
export function BentoGrid({ report, linkTo, slots, headingLevel = 1 }: BentoGridProps): ReactNode {
  const header = report.blocks.find(({ type }) => type === "header");
  return (
    <article className="grid grid-cols-1 gap-3 print:block print:space-y-3">
      <Hero report={report} header={header} headingLevel={headingLevel} linkTo={linkTo} />
      {header && slots?.get(header.id)}
      <BlockGrid blocks={report.blocks.filter((block) => block !== header)} linkTo={linkTo} slots={slots} />
    </article>
  );
}
