import type { Mode } from "@/lib/model/options";

export const MODE_LABELS: Record<Mode, string> = {
  static: "Quality, out of 60",
  "semi-static": "Quality and fit, out of 100",
  full: "Full analysis, out of 130",
};

/** What the number on the gauge rates. */
export const GAUGE_LABELS: Record<Mode, string> = {
  static: "Quality of the writing",
  "semi-static": "Quality and fit",
  full: "Quality, fit and tests",
};
