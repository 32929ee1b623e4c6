import type { ReactNode } from "react";
import { PolarAngleAxis, PolarGrid, PolarRadiusAxis, Radar, RadarChart } from "recharts";
import { shorten } from "@/lib/model/words";
import { type SeriesChartProps, styleOfSeries } from "./series";

// Drawn once at this size and scaled by CSS, so that it also fits the printed page.
const WIDTH = 420;
const HEIGHT = 310;
const LINE_LENGTH = 13;

interface TickProps {
  x?: number | string;
  y?: number | string;
  textAnchor?: "start" | "middle" | "end" | "inherit";
  index?: number;
}

function linesOf(label: string): string[] {
  const lines: string[] = [];
  for (const word of label.split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && (joined.length <= LINE_LENGTH || lines.length === 2)) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  return lines.map((line) => shorten(line, LINE_LENGTH + 2));
}

function axisLabel(label: string, { x, y, textAnchor }: TickProps): ReactNode {
  const lines = linesOf(label);
  const vertical = textAnchor === "middle" ? Math.sign(Number(y) - HEIGHT / 2) : 0;
  const firstLine = 0.35 - (lines.length - 1) * 0.58 + vertical * lines.length * 0.5;
  return (
    <text x={x} y={y} textAnchor={textAnchor} className="fill-muted text-[14px] font-medium @md:text-[11.5px]">
      {lines.map((line, index) => (
        <tspan key={index} x={x} dy={`${index === 0 ? firstLine : 1.16}em`}>
          {line}
        </tspan>
      ))}
    </text>
  );
}

export default function RadarPlot({ labels, series, max }: Required<SeriesChartProps>): ReactNode {
  const axes = labels.map((_, axis) => ({ axis }));
  return (
    <RadarChart
      width={WIDTH}
      height={HEIGHT}
      data={axes}
      outerRadius={107}
      accessibilityLayer={false}
      style={{ width: "100%", height: "100%" }}
    >
      <PolarGrid stroke="var(--color-line)" gridType="circle" />
      <PolarAngleAxis
        dataKey="axis"
        tickLine={false}
        tickSize={12}
        axisLine={false}
        tick={(tick: TickProps) => axisLabel(labels[tick.index ?? 0] ?? "", tick)}
      />
      <PolarRadiusAxis domain={[0, max]} allowDataOverflow tickCount={5} tick={false} axisLine={false} />
      {series.map(({ values }, index) => {
        if (values.every((value) => value === null)) return null;
        const { colour, dashes } = styleOfSeries(index);
        return (
          <Radar
            key={index}
            dataKey={({ axis }: { axis: number }) => Math.min(Math.max(values[axis] ?? 0, 0), max)}
            stroke={colour}
            strokeWidth={2}
            strokeDasharray={dashes}
            strokeLinejoin="round"
            fill={colour}
            fillOpacity={series.length > 1 ? 0.12 : 0.24}
            dot={{ r: 3.5, fillOpacity: 1, strokeWidth: 0 }}
            activeDot={false}
            isAnimationActive={false}
          />
        );
      })}
    </RadarChart>
  );
}
