import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import type { ReadBlock } from "@/lib/bento/schema";
import { revealInvisible } from "@/lib/model/words";
import { Fold } from "../ui/fold";
import { InlineText } from "../ui/inline-text";
import { Citations, type Linked } from "./citations";

const EVIDENCE_SHOWN = 3;

export function Detail({ text }: { text?: string }): ReactNode {
  if (!text) return null;
  return (
    <p className="max-w-prose text-[0.9375rem] text-pretty text-muted">
      <InlineText text={text} />
    </p>
  );
}

export function Action({ text }: { text?: string }): ReactNode {
  if (!text) return null;
  return (
    <p className="flex gap-2 text-sm font-medium">
      <ArrowRight size={16} className="mt-0.5 shrink-0" />
      <span className="min-w-0">
        <InlineText text={text} />
      </span>
    </p>
  );
}

function quotes(lines: string[]): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-1.5">
      {lines.map((line, index) => (
        <li key={index} className="quote">
          {revealInvisible(line)}
        </li>
      ))}
    </ul>
  );
}

/** Linked places where the report has them, else the format's plain strings. */
export function Evidence({ block, linkTo }: Linked & { block: ReadBlock }): ReactNode {
  if (block.citations) return <Citations citations={block.citations} linkTo={linkTo} />;
  const { evidence = [] } = block.content;
  if (evidence.length === 0) return null;
  return (
    <div>
      {quotes(evidence.slice(0, EVIDENCE_SHOWN))}
      {evidence.length > EVIDENCE_SHOWN && (
        <Fold summary={`${evidence.length - EVIDENCE_SHOWN} more`}>{quotes(evidence.slice(EVIDENCE_SHOWN))}</Fold>
      )}
    </div>
  );
}
