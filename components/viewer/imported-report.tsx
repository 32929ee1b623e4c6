import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { ReadBento } from "@/lib/bento/schema";
import { BentoGrid } from "../report/bento-grid";
import { Notice } from "../ui/notice";
import { impossibleScores } from "./impossible-scores";

const SCORES_LISTED = 4;

/** The label follows the reader down the page, so that no link or screenshot shows the report without it. */
export function ImportedReport({ report }: { report: ReadBento }): ReactNode {
  const impossible = impossibleScores(report).slice(0, SCORES_LISTED);
  return (
    <section
      aria-label="Imported report"
      className="rounded-[2.125rem] border-2 border-dashed border-warn-fill p-1.5 sm:p-2"
    >
      <p className="sticky top-2 z-10 mb-2 flex items-center gap-2.5 rounded-3xl border border-warn-fill bg-warn-soft px-4 py-2.5 text-sm print:static">
        <TriangleAlert size={18} className="shrink-0 text-warn" />
        <span>
          <b className="font-semibold">Imported, not evaluated here.</b>{" "}
          <span className="max-sm:hidden">Anyone can write this JSON. Skillbento has checked none of its claims.</span>
        </span>
      </p>
      {impossible.length > 0 && (
        <Notice tone="warning" title="This JSON has a score outside its own scale" className="mb-2">
          {`${impossible.join(". ")}. It is drawn as written.`}
        </Notice>
      )}
      <BentoGrid report={report} headingLevel={2} />
    </section>
  );
}
