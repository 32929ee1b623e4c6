"use client";

import { lazy, type ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { formatNumber } from "@/lib/bento/words";
import { ChartFrame } from "./chart-frame";

const GaugePlot = lazy(() => import("./gauge-plot"));

export interface GaugeProps {
  value: number;
  max: number;
  /** Where one band ends and the next begins. */
  thresholds?: number[];
  tone: Tone;
}

/** Takes its size from its parent's width. */
export function Gauge(props: GaugeProps): ReactNode {
  const reading = formatNumber(props.value);
  const ring = <span className="mx-auto block aspect-square w-[88%] rounded-full border-2 border-line" />;
  return (
    <div className="@container relative w-full">
      <ChartFrame className="aspect-square" fallback={ring}>
        <GaugePlot {...props} />
      </ChartFrame>
      <p className="absolute inset-0 grid content-center text-center whitespace-nowrap">
        <span
          className={`font-display leading-none font-bold tracking-tight ${reading.length > 2 ? "text-[24cqw]" : "text-[34cqw]"}`}
        >
          {reading}
        </span>{" "}
        <span className="text-[max(0.75rem,7cqw)] leading-tight text-muted">of {formatNumber(props.max)}</span>
      </p>
    </div>
  );
}
