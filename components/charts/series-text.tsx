import type { ReactNode } from "react";
import { formatNumber } from "@/lib/model/words";
import { Meter } from "../ui/meter";
import { type Series, styleOfSeries } from "./series";

interface SeriesTextProps {
  labels: string[];
  series: Series[];
  max: number;
  unit: string;
}

export function SeriesText({ labels, series, max, unit }: SeriesTextProps): ReactNode {
  const valuesAt = (row: number): (number | null)[] => series.map(({ values }) => values[row] ?? null);
  return (
    <ul className="grid grid-cols-1 gap-2 text-[0.8125rem]">
      {labels.map((label, row) => {
        const [first = null, ...others] = valuesAt(row);
        return (
          <li key={row} className="flex items-center gap-3">
            <span className="min-w-0 flex-1 truncate text-muted">{label}</span>
            {first !== null && others.length === 0 && <Meter share={first / max} className="w-1/4" />}
            <span className="min-w-10 text-right font-medium tabular-nums">
              {valuesAt(row)
                .map((value) => (value === null ? "not run" : formatNumber(value) + unit))
                .join(" · ")}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function Legend({ series }: { series: Series[] }): ReactNode {
  if (series.length < 2) return null;
  return (
    <ul className="flex flex-wrap justify-center gap-x-5 gap-y-1 text-[0.8125rem] text-muted">
      {series.map(({ name, values }, index) => (
        <li key={index} className="flex min-w-0 items-center gap-2">
          <svg width="22" height="4" aria-hidden="true" className="shrink-0">
            <path
              d="M0 2h22"
              stroke={styleOfSeries(index).colour}
              strokeWidth="3"
              strokeDasharray={styleOfSeries(index).dashes}
            />
          </svg>
          {name}
          {values.every((value) => value === null) && " (not run)"}
        </li>
      ))}
    </ul>
  );
}
