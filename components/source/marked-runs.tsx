import type { ReactNode } from "react";
import { KNOWLEDGE } from "@/lib/bento/knowledge";
import type { SectionMark } from "@/lib/model/quality";
import { Tag } from "../ui/tag";
import { TONE_FILL } from "../ui/tone";

export interface Piece {
  line: number;
  node: ReactNode;
}

function runsOf(pieces: Piece[], marks: SectionMark[]): { mark?: SectionMark; nodes: ReactNode[] }[] {
  const runs: { mark?: SectionMark; nodes: ReactNode[] }[] = [];
  for (const { line, node } of pieces) {
    const mark = marks.find((candidate) => candidate.line <= line && line <= candidate.endLine);
    const last = runs.at(-1);
    if (last && last.mark === mark) last.nodes.push(node);
    else runs.push({ mark, nodes: [node] });
  }
  return runs;
}

/** Lays lines or paragraphs out by section, with each section's mark in the margin. */
export function MarkedRuns({
  pieces,
  marks,
  className,
}: {
  pieces: Piece[];
  marks: SectionMark[];
  className: string;
}): ReactNode {
  if (marks.length === 0) return <div className={className}>{pieces.map(({ node }) => node)}</div>;
  return runsOf(pieces, marks).map(({ mark, nodes }, index) => (
    <div key={index} className="mb-1 grid grid-cols-1 md:grid-cols-[10rem_minmax(0,1fr)]">
      <div className="text-xs text-muted">
        {mark && (
          <p className="py-2 pr-4 md:sticky md:top-2 md:py-0.5">
            <Tag tone={KNOWLEDGE[mark.type].tone}>{KNOWLEDGE[mark.type].label}</Tag>{" "}
            <span className="md:mt-1 md:block">{mark.reason}</span>
          </p>
        )}
      </div>
      <div
        className={`border-l-4 border-line ${className}`}
        style={mark && { borderColor: TONE_FILL[KNOWLEDGE[mark.type].tone] }}
      >
        {nodes}
      </div>
    </div>
  ));
}
