import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, XAxis, YAxis } from "recharts";
import { type SeriesChartProps, styleOfSeries } from "../charts/series";

const TICK = { fill: "var(--color-muted)", fontSize: 12 };

export default function ScorePlot({ labels, series }: SeriesChartProps): ReactNode {
  return (
    <LineChart
      responsive
      data={labels.map((_, position) => ({ position }))}
      margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      accessibilityLayer={false}
      style={{ width: "100%", height: "100%" }}
    >
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis
        dataKey="position"
        tickFormatter={(position: number) => labels[position] ?? ""}
        padding={{ left: 32, right: 32 }}
        minTickGap={16}
        tick={TICK}
        tickLine={false}
        axisLine={false}
      />
      <YAxis domain={[0, 100]} unit="%" width={48} tick={TICK} tickLine={false} axisLine={false} />
      {series.map(({ values }, index) => {
        const { colour, dashes } = styleOfSeries(index);
        return (
          <Line
            key={index}
            dataKey={({ position }: { position: number }) => values[position] ?? null}
            stroke={colour}
            strokeWidth={2.5}
            strokeDasharray={dashes}
            dot={{ r: 4, fill: colour, strokeWidth: 0 }}
            activeDot={false}
            isAnimationActive={false}
          />
        );
      })}
    </LineChart>
  );
}
