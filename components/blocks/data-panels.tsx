import type { ReactNode } from "react";
import { toneOfShare } from "@/lib/bento/importance";
import type { Chip, PanelOf } from "@/lib/bento/panels";
import { formatNumber, revealInvisible, signed } from "@/lib/model/words";
import { Fold } from "../ui/fold";
import { Meter } from "../ui/meter";
import { Table } from "../ui/table";

import { TONE_FILL, TONE_TEXT, TONE_TINT } from "../ui/tone";
import { ToneIcon } from "../ui/tone-icon";
import { LineLink, type Linked } from "./citations";

const CHIPS_SHOWN = 8;
/** Such as a path, which would otherwise make its table scroll. */
const UNBREAKABLE = /\S{16}/;

export function MeterValue({ value, max }: { value: number | null; max: number }): ReactNode {
  if (value === null) return <span className="font-normal text-muted">not run</span>;
  return (
    <span className="flex shrink-0 items-center gap-1.5 font-medium tabular-nums">
      <Meter share={value / max} tone={toneOfShare(value / max)} className="w-7 @2xs:w-14 @sm:w-28" />
      <span className="min-w-12 text-right whitespace-nowrap">
        {formatNumber(value)}
        <span className="font-normal text-muted">{` / ${max}`}</span>
      </span>
    </span>
  );
}

export function MetersPanel({ panel }: { panel: PanelOf<"meters"> }): ReactNode {
  return (
    <ul className="text-sm last:-mb-2 *:border-t *:border-ink/10">
      {panel.meters.map(({ label, value, max }, index) => (
        <li key={index} className="flex items-center justify-between gap-3 py-2 font-medium">
          {label}
          <MeterValue value={value} max={max} />
        </li>
      ))}
    </ul>
  );
}

export function PointsPanel({ panel: { title, parts }, linkTo }: Linked & { panel: PanelOf<"points"> }): ReactNode {
  return (
    <div>
      <p className="mb-1 text-xs font-medium text-muted">{title}</p>
      <ul className="points">
        {parts.map(({ label, points, at }, index) => (
          <li key={index}>
            <LineLink at={at} linkTo={linkTo}>
              {label}
            </LineLink>
            <b className={points < 0 ? "text-bad" : undefined}>{signed(points)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function SplitPanel({ panel: { parts } }: { panel: PanelOf<"split"> }): ReactNode {
  return (
    <div className="flex flex-1 flex-col justify-center gap-3">
      <div aria-hidden="true" className="flex max-h-24 min-h-9 flex-1 gap-1">
        {parts.map(({ value, tone }, index) =>
          value > 0 ? (
            <span
              key={index}
              className="min-w-2 rounded-xl"
              style={{ flex: `${value} 1 0`, background: TONE_FILL[tone] }}
            />
          ) : null,
        )}
      </div>
      <ul className="grid grid-cols-1 gap-1.5 text-sm">
        {parts.map(({ label, text, tone }, index) => (
          <li key={index} className="flex items-center gap-2.5">
            <span className="size-2.5 shrink-0 rounded-sm" style={{ background: TONE_FILL[tone] }} />
            <span className="flex-1 text-muted">{label}</span>
            <span className="font-semibold whitespace-nowrap tabular-nums">{text}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function FactsPanel({ panel }: { panel: PanelOf<"facts"> }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-1.5">
      {panel.facts.map(({ label, value, note, tone = "neutral", chosen }, index) => (
        <li
          key={index}
          aria-current={chosen || undefined}
          className={`min-w-0 grow basis-32 rounded-xl px-3 py-1.5 @md:basis-36 ${TONE_TINT[tone]} ${chosen ? "outline-2 -outline-offset-2 outline-ink" : ""}`}
        >
          <p className="text-xs text-muted">{[label, note].filter(Boolean).join(" · ")}</p>
          <p className={`flex items-center gap-1.5 text-sm font-semibold ${tone === "neutral" ? "" : TONE_TEXT[tone]}`}>
            <ToneIcon tone={tone} />
            {value}
          </p>
        </li>
      ))}
    </ul>
  );
}

export function ChipsPanel({ panel: { title, chips }, linkTo }: Linked & { panel: PanelOf<"chips"> }): ReactNode {
  const list = (part: Chip[]): ReactNode => (
    <ul className="flex flex-wrap gap-1.5">
      {part.map(({ text, tone, at }, index) => {
        const href = at && linkTo?.(at);
        const Shell = href ? "a" : "span";
        return (
          <li key={index} className="min-w-0">
            <Shell href={href} className={`chip ${TONE_TINT[tone ?? "neutral"]}`}>
              {tone && <ToneIcon tone={tone} className="size-3" />}
              {revealInvisible(text)}
            </Shell>
          </li>
        );
      })}
    </ul>
  );
  return (
    <div>
      <p className="mb-1.5 text-xs font-medium text-muted">{title}</p>
      {list(chips.slice(0, CHIPS_SHOWN))}
      {chips.length > CHIPS_SHOWN && (
        <Fold summary={`${chips.length - CHIPS_SHOWN} more`} className="-mb-2 text-muted">
          {list(chips.slice(CHIPS_SHOWN))}
        </Fold>
      )}
    </div>
  );
}

export function TablePanel({
  panel: { title, columns, rows },
  linkTo,
}: Linked & { panel: PanelOf<"table"> }): ReactNode {
  return (
    <Table label={title}>
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={index} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map(({ text, tone, at }, column) => (
              <td
                key={column}
                className={
                  tone ? `font-medium ${TONE_TEXT[tone]}` : UNBREAKABLE.test(text) ? "wrap-anywhere" : undefined
                }
              >
                <LineLink at={at} linkTo={linkTo}>
                  {revealInvisible(text)}
                </LineLink>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
