import type { ReactNode } from "react";
import type { ReadBento } from "@/lib/bento/schema";
import type { Slots } from "./block-grid";
import { Hero } from "./hero";
import { ReportTiles } from "./report-tiles";

interface BentoGridProps {
  report: ReadBento;
  /** With the id of a stored report, evidence links to its lines. */
  reportId?: string;
  slots?: Slots;
  /** 2 on a page that has a title of its own. */
  headingLevel?: 1 | 2;
}

/** A whole report, drawn from its Bento JSON alone. */
export function BentoGrid({ report, reportId, slots, headingLevel = 1 }: BentoGridProps): ReactNode {
  const header = report.blocks.find(({ type }) => type === "header");
  return (
    <article className="grid grid-cols-1 gap-3 print:block print:space-y-3">
      <Hero report={report} header={header} headingLevel={headingLevel} />
      {header && slots?.get(header.id)}
      <ReportTiles blocks={report.blocks.filter((block) => block !== header)} reportId={reportId} slots={slots} />
    </article>
  );
}
