"use client";

import { lazy, type ReactNode } from "react";
import { ChartFrame } from "./chart-frame";
import type { SeriesChartProps } from "./series";
import { Legend, SeriesText } from "./series-text";

const RadarPlot = lazy(() => import("./radar-plot"));

/** More axes than this have no room for their labels. */
const MAX_AXES = 9;

export function Radar({ labels, series, max = 100 }: SeriesChartProps): ReactNode {
  const text = <SeriesText labels={labels} series={series} max={max} unit={max === 100 ? "%" : ` / ${max}`} />;
  const measured = series.filter(({ values }) => values.some((value) => value !== null));
  // A radar would draw a gap as zero.
  const hasGap = measured.some(({ values }) => labels.some((_, axis) => typeof values[axis] !== "number"));
  const drawable = measured.length > 0 && !hasGap && labels.length >= 3 && labels.length <= MAX_AXES;
  return (
    <div className="flex flex-1 flex-col justify-center gap-2">
      {drawable ? (
        <ChartFrame className="max-h-96 min-h-64 flex-1 sm:min-h-72 print:min-h-64" fallback={text}>
          <RadarPlot labels={labels} series={series} max={max} />
        </ChartFrame>
      ) : (
        text
      )}
      <Legend series={series} />
    </div>
  );
}
