import type { Mode } from "@/lib/model/options";

export const MODE_LABELS: Record<Mode, string> = {
  static: "Quality, out of 60",
  "semi-static": "Quality and fit, out of 100",
  full: "Full analysis, out of 130",
};
