import type { ReactNode } from "react";
import { Bar, BarChart, ResponsiveContainer, XAxis, YAxis } from "recharts";
import { formatNumber, shorten } from "@/lib/model/words";
import { type SeriesChartProps, styleOfSeries } from "./series";

const TICK = { fontSize: 13, fill: "var(--color-muted)" };
const CHARACTER_WIDTH = 7.5;

export default function BarsPlot({ labels, series, max }: Required<SeriesChartProps>): ReactNode {
  const rows = labels.map((_, row) => ({ row }));
  const names = labels.map((label) => shorten(label, 18));
  const readings = labels.map((_, row) =>
    series.map(({ values }) => (typeof values[row] === "number" ? formatNumber(values[row]) : "not run")).join(" · "),
  );
  const widthOf = (texts: string[]): number => Math.max(...texts.map((text) => text.length)) * CHARACTER_WIDTH + 12;
  const axis = { type: "category", dataKey: "row", axisLine: false, tickLine: false, interval: 0 } as const;
  return (
    <ResponsiveContainer>
      <BarChart
        data={rows}
        layout="vertical"
        accessibilityLayer={false}
        margin={{ top: 0, right: 0, bottom: 0, left: 0 }}
      >
        <XAxis type="number" domain={[0, max]} allowDataOverflow hide />
        <YAxis {...axis} width={widthOf(names)} tick={TICK} tickFormatter={(row: number) => names[row] ?? ""} />
        <YAxis
          {...axis}
          yAxisId="readings"
          orientation="right"
          width={widthOf(readings)}
          tick={{ ...TICK, fill: "var(--color-ink)", fontWeight: 600 }}
          tickFormatter={(row: number) => readings[row] ?? ""}
        />
        {series.map(({ values }, index) => (
          <Bar
            key={index}
            dataKey={({ row }: { row: number }) => values[row]}
            barSize={12}
            radius={6}
            fill={styleOfSeries(index).colour}
            background={{ fill: "var(--color-sunken)", radius: 6 }}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </ResponsiveContainer>
  );
}
