"use client";

import { lazy, type ReactNode } from "react";
import { ChartFrame } from "../charts/chart-frame";
import type { SeriesChartProps } from "../charts/series";
import { Legend, SeriesText } from "../charts/series-text";

const ScorePlot = lazy(() => import("./score-plot"));

/** As many as fit in the chart's box. The table beside it has them all. */
const POINTS_AS_TEXT = 6;

/** Percentages over time, oldest first. A gap is a version that was not scored. */
export function ScoreChart({ labels, series }: SeriesChartProps): ReactNode {
  const newest = series.map(({ name, values }) => ({ name, values: values.slice(-POINTS_AS_TEXT) }));
  const text = <SeriesText labels={labels.slice(-POINTS_AS_TEXT)} series={newest} max={100} unit="%" />;
  return (
    <div className="grid grid-cols-1 gap-2">
      <ChartFrame className="h-56 overflow-hidden" fallback={text}>
        <ScorePlot labels={labels} series={series} />
      </ChartFrame>
      <Legend series={series} />
    </div>
  );
}
