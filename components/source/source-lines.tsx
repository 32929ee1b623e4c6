import type { ReactNode } from "react";
import type { LineNote } from "@/lib/bento/line-notes";
import { revealInvisible } from "@/lib/model/words";
import type { SectionMark } from "@/lib/model/quality";
import { InlineText } from "../ui/inline-text";
import { Notice } from "../ui/notice";
import { MarkedRuns } from "./marked-runs";

interface SourceLinesProps {
  lines: string[];
  firstLine: number;
  marks: SectionMark[];
  notes: LineNote[];
}

const NOTES_PER_LINE = 5;

export function SourceLines({ lines, firstLine, marks, notes }: SourceLinesProps): ReactNode {
  const pieces = lines.flatMap((text, index) => {
    const line = firstLine + index;
    const source = (
      <div key={line} id={`L${line}`} data-line={line} className="source-line">
        {revealInvisible(text)}
      </div>
    );
    const remarks = notes
      .filter((note) => note.line === line)
      .slice(0, NOTES_PER_LINE)
      .map(({ tone, title, message, fix }, at) => (
        <Notice key={`${line}.${at}`} tone={tone} title={title} quiet className="my-1.5 ml-3 font-sans md:ml-12">
          <InlineText text={`${message} ${fix}`} />
        </Notice>
      ));
    return [source, ...remarks].map((node) => ({ line, node }));
  });
  return <MarkedRuns pieces={pieces} marks={marks} className="font-mono text-xs leading-6 md:text-[0.8125rem]" />;
}
