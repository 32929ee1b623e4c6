import { Crown } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { revealInvisible } from "@/lib/model/words";
import type { Comparison, ComparisonCell } from "@/lib/model/comparison";
import { displayName } from "../collection/skill-name";
import { Meter } from "../ui/meter";
import { Tag } from "../ui/tag";
import { TONE_TEXT } from "../ui/tone";

const TONES: Record<NonNullable<ComparisonCell["tone"]>, Tone> = {
  good: "success",
  caution: "warning",
  bad: "error",
  unknown: "neutral",
};

/** On a phone, each row's label takes a line of its own, so that four skills still stand side by side. */
const ROW = "max-md:grid max-md:grid-cols-[repeat(var(--skills),minmax(0,1fr))]";
const CELL = "py-2 pr-1.5 align-top md:pr-4";

function Cell({ cell: { text, tone, share, leads } }: { cell: ComparisonCell }): ReactNode {
  return (
    <td
      className={`${CELL} max-md:pt-0.5 ${tone ? TONE_TEXT[TONES[tone]] : ""} ${leads ? "font-semibold text-good" : ""}`}
    >
      {revealInvisible(text)}
      {leads && (
        <>
          <Crown size={13} className="ml-1.5 inline align-[-1px]" />
          <span className="sr-only">, ahead</span>
        </>
      )}
      {share !== undefined && <Meter share={share} tone={leads ? "success" : "neutral"} className="mt-1 max-w-40" />}
    </td>
  );
}

export function ComparisonTable({ comparison: { labels, sections } }: { comparison: Comparison }): ReactNode {
  return (
    <table
      className="w-full table-fixed text-left text-xs wrap-anywhere tabular-nums max-md:block max-md:*:block sm:text-sm"
      style={{ ["--skills" as string]: labels.length }}
    >
      <caption className="pb-2 text-left text-sm text-muted">
        A crown marks a lead that is larger than the scorer&apos;s error. Anything closer is a tie.
      </caption>
      <thead className="sticky top-0 z-10 bg-surface shadow-[0_1px_0_var(--color-line)] print:static">
        <tr className={ROW}>
          <th scope="col" className="w-64 max-md:sr-only">
            <span className="sr-only">Measure</span>
          </th>
          {labels.map((label, position) => (
            <th key={position} scope="col" className={`${CELL} font-display font-bold md:text-base`}>
              <bdi className="line-clamp-5">{displayName(label)}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      {sections.map(({ title, rows }) => (
        <tbody key={title} className="break-inside-avoid">
          <tr className={ROW}>
            <th
              scope="rowgroup"
              colSpan={labels.length + 1}
              className="col-span-full pt-6 pb-2 font-display text-lg font-bold"
            >
              {title}
            </th>
          </tr>
          {rows.map(({ label, cells, tie }) => (
            <tr key={label} className={`border-t border-line ${ROW}`}>
              <th scope="row" className={`${CELL} font-normal text-muted max-md:col-span-full max-md:pb-0`}>
                {label} {tie && <Tag>tie</Tag>}
              </th>
              {cells.map((cell, position) => (
                <Cell key={position} cell={cell} />
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
