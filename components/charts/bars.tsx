"use client";

import { lazy, type ReactNode } from "react";
import { ChartFrame } from "./chart-frame";
import type { SeriesChartProps } from "./series";
import { Legend, SeriesText } from "./series-text";

const BarsPlot = lazy(() => import("./bars-plot"));

export function Bars({ labels, series, max = 100 }: SeriesChartProps): ReactNode {
  const text = <SeriesText labels={labels} series={series} max={max} unit={` / ${max}`} />;
  return (
    <div className="grid grid-cols-1 gap-2">
      <div className="print:hidden" style={{ height: labels.length * (14 + 16 * series.length) }}>
        <ChartFrame className="h-full" fallback={text}>
          <BarsPlot labels={labels} series={series} max={max} />
        </ChartFrame>
      </div>
      {/* The plot is measured for the screen, and would be cut off on paper. */}
      <div className="hidden print:block">{text}</div>
      <Legend series={series} />
    </div>
  );
}
