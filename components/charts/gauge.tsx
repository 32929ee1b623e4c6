"use client";

import { lazy, type ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { formatNumber } from "@/lib/model/words";
import { TONE_FILL } from "../ui/tone";
import { ChartFrame } from "./chart-frame";

const GaugePlot = lazy(() => import("./gauge-plot"));

export interface GaugeProps {
  value: number;
  max: number;
  /** Where one band ends and the next begins. */
  thresholds?: number[];
  tone: Tone;
}

/** The plot's arc without its bands, so that the first screen is complete before any script runs. */
function PlainArc({ value, max, tone }: GaugeProps): ReactNode {
  const arc = { d: "M36.7 151.3A81.5 81.5 0 1 1 163.3 151.3", pathLength: 1 };
  return (
    <svg viewBox="0 0 200 200" aria-hidden="true" fill="none" strokeWidth="17" strokeLinecap="round">
      <path {...arc} stroke="var(--color-line)" />
      {value > 0 && <path {...arc} stroke={TONE_FILL[tone]} strokeDasharray={`${value / max} 2`} />}
    </svg>
  );
}

/** Takes its size from its parent's width. */
export function Gauge(props: GaugeProps): ReactNode {
  const reading = formatNumber(props.value);
  return (
    <div className="@container relative w-full">
      <ChartFrame wideOnly className="aspect-square" fallback={<PlainArc {...props} />}>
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
