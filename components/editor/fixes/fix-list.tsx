import { WandSparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { LineNote } from "@/lib/bento/line-notes";
import type { Tone } from "@/lib/bento/panels";
import type { Location } from "@/lib/model/finding";
import type { Fix } from "@/lib/model/quality";
import { count, signed } from "@/lib/model/words";
import { Button } from "../../ui/button";
import { InlineText } from "../../ui/inline-text";
import { Tag } from "../../ui/tag";
import { ToneIcon } from "../../ui/tone-icon";
import type { QuickFix } from "../code/marks";
import { linkToLine } from "../line-links";
import type { LiveResult } from "../use-live-report";

interface FixListProps {
  result: LiveResult;
  /** A repair is planned for one exact text, so none is offered while the result is of an earlier one. */
  isStale: boolean;
  quickFixesFor: (item: LineNote | Fix) => QuickFix[];
  onRepairAll: () => void;
}

interface ItemProps {
  tone: Tone;
  title: string;
  advice: string;
  place?: Location;
  gain?: number;
  quickFixes: QuickFix[];
  isStale: boolean;
}

const FINDINGS_SHOWN = 50;
const GRAVEST_FIRST: Tone[] = ["error", "warning", "neutral"];

function Item({ tone, title, advice, place, gain = 0, quickFixes, isStale }: ItemProps): ReactNode {
  return (
    <li className="flex gap-2.5 py-3">
      <ToneIcon tone={tone} className="mt-0.5" />
      <div className="min-w-0 flex-1">
        <p className="font-semibold">
          <InlineText text={title} /> {gain > 0 && <Tag tone="success">{signed(gain)}</Tag>}
        </p>
        <p className="mt-0.5 text-[0.8125rem] text-muted">
          <InlineText text={advice} />
        </p>
        <p className="mt-1.5 flex flex-wrap items-center gap-1.5 empty:hidden">
          {place && (
            <a href={linkToLine(place)} className="link mr-auto py-1 font-mono text-xs">
              {place.file}:{place.line}
            </a>
          )}
          {quickFixes.map(({ label, start }) => (
            <Button key={label} size="small" disabled={isStale} onClick={start} className="last:first:ml-auto">
              {label}
            </Button>
          ))}
        </p>
      </div>
    </li>
  );
}

/** Findings from the gravest down, then the advice on the writing. A fault among the advice is a finding already. */
export function FixList({ result, isStale, quickFixesFor, onRepairAll }: FixListProps): ReactNode {
  const { evaluation, notes, plan } = result;
  const findings = notes.toSorted(
    (left, right) => GRAVEST_FIRST.indexOf(left.tone) - GRAVEST_FIRST.indexOf(right.tone),
  );
  const advice = evaluation.advice.fixes.filter(({ kind }) => kind !== "fault");
  return (
    <section
      id="to-fix"
      aria-labelledby="to-fix-title"
      className="flex min-h-0 scroll-mt-12 flex-col rounded-tile border border-line bg-surface text-sm"
    >
      <div className="flex min-h-13 items-center justify-between gap-3 border-b border-line py-2 pr-3 pl-5">
        <h2 id="to-fix-title" className="font-display text-lg font-bold">
          To fix
        </h2>
        {plan.repairs.length > 0 && (
          <Button look="primary" size="small" disabled={isStale} onClick={onRepairAll}>
            <WandSparkles size={15} />
            Apply {count(plan.repairs.length, "repair")}…
          </Button>
        )}
      </div>
      <ul
        tabIndex={0}
        aria-labelledby="to-fix-title"
        className="divide-y divide-line overflow-y-auto rounded-b-tile pr-3 pl-5 -outline-offset-2"
      >
        {findings.slice(0, FINDINGS_SHOWN).map((note, index) => (
          <Item
            key={index}
            tone={note.tone}
            title={note.title}
            advice={`${note.message} ${note.fix}`}
            place={note}
            quickFixes={quickFixesFor(note)}
            isStale={isStale}
          />
        ))}
        {findings.length > FINDINGS_SHOWN && (
          <li className="py-3 text-muted">
            {count(findings.length - FINDINGS_SHOWN, "more finding")}, marked in the text.
          </li>
        )}
        {evaluation.integrity.status === "incomplete" && (
          <li className="py-3 text-muted">{evaluation.integrity.reason}</li>
        )}
        {advice.map((fix) => (
          <Item
            key={fix.id}
            tone="highlight"
            title={fix.title}
            advice={fix.detail}
            place={fix.evidence[0]}
            gain={fix.gain}
            quickFixes={quickFixesFor(fix)}
            isStale={isStale}
          />
        ))}
        {findings.length + advice.length === 0 && (
          <li className="py-4 text-muted">Nothing to list. The tiles below show where the writing can still gain.</li>
        )}
      </ul>
    </section>
  );
}
