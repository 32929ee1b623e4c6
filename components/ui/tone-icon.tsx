import type { ReactNode } from "react";
import type { Tone } from "@/lib/bento/panels";
import { TONE_TEXT } from "./tone";

const RING = "M8 1.3a6.7 6.7 0 1 0 .01 0";

/** A report holds dozens, so each is one path, with its stroke set in parts.css. */
const SHAPES: Record<Tone, string> = {
  success: `${RING}M5.7 8.1l1.6 1.6 3-3.2`,
  warning: "M8 1.9 14.7 13.8H1.3zM8 6.3v2.7m0 2.4v.01",
  error: `${RING}M6 6l4 4m0-4-4 4`,
  neutral: `${RING}M5.6 8h4.8`,
  highlight: `${RING}M8 11V7.8m0-2.6v.01`,
};

/** Gives a tone a shape as well as a colour. */
export function ToneIcon({ tone, className = "" }: { tone: Tone; className?: string }): ReactNode {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true" className={`tone-icon ${TONE_TEXT[tone]} ${className}`}>
      <path d={SHAPES[tone]} />
    </svg>
  );
}
