import type { ReactNode } from "react";
import { Pie, PieChart } from "recharts";
import { TONE_FILL } from "../ui/tone";
import type { GaugeProps } from "./gauge";

const START = 225;
const SWEEP = 270;
const ARC = { dataKey: "size", stroke: "none", isAnimationActive: false, rootTabIndex: -1, startAngle: START } as const;
const TRACK = { ...ARC, innerRadius: 73, outerRadius: 90, cornerRadius: 9, data: [{ size: 1 }] };

export default function GaugePlot({ value, max, thresholds = [], tone }: GaugeProps): ReactNode {
  const share = Math.min(Math.max(value / max, 0), 1);
  const edges = [0, ...thresholds.filter((edge) => edge > 0 && edge < max).sort((a, b) => a - b)];
  const bands = edges.map((edge, index) => ({ size: (edges[index + 1] ?? max) - edge }));
  return (
    <PieChart width={200} height={200} accessibilityLayer={false} style={{ width: "100%", height: "100%" }}>
      {bands.length > 1 && (
        <Pie
          {...ARC}
          data={bands}
          endAngle={START - SWEEP}
          innerRadius={96}
          outerRadius={98}
          paddingAngle={3}
          fill="var(--color-edge)"
        />
      )}
      <Pie {...TRACK} endAngle={START - SWEEP} fill="var(--color-line)" />
      {share > 0 && <Pie {...TRACK} endAngle={START - SWEEP * share} fill={TONE_FILL[tone]} />}
    </PieChart>
  );
}
