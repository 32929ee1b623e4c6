import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { TONE_FILL } from "./tone";

interface MeterProps {
  /** From 0 to 1. */
  share: number;
  tone?: Tone;
  className?: string;
}

/** Decoration only: the number always stands beside it. */
export function Meter({ share, tone = "highlight", className = "" }: MeterProps): ReactNode {
  const percent = Math.round(Math.min(Math.max(share, 0), 1) * 100);
  return (
    <span aria-hidden="true" className={`block h-1.5 overflow-hidden rounded-full bg-ink/10 ${className}`}>
      <span className="block h-full rounded-full" style={{ width: `${percent}%`, background: TONE_FILL[tone] }} />
    </span>
  );
}
