import type { Tone } from "@/lib/bento/panels";

export const TONE_TEXT: Record<Tone, string> = {
  success: "text-good",
  warning: "text-warn",
  error: "text-bad",
  neutral: "text-muted",
  highlight: "text-accent",
};

export const TONE_TINT: Record<Tone, string> = {
  success: "bg-good-soft",
  warning: "bg-warn-soft",
  error: "bg-bad-soft",
  neutral: "bg-sunken",
  highlight: "bg-accent-soft",
};

/** CSS colours for bars and chart shapes. */
export const TONE_FILL: Record<Tone, string> = {
  success: "var(--color-good-fill)",
  warning: "var(--color-warn-fill)",
  error: "var(--color-bad-fill)",
  neutral: "var(--color-edge)",
  highlight: "var(--color-accent-fill)",
};
