import type { Evaluation, Verdict } from "@/lib/model/evaluation";
import { VERDICT_LABELS } from "@/lib/model/labels";

/** The verdict `reject` has three causes, and a low score alone is never worded as a rejection. */
export function verdictLabel(verdict: Verdict, limitedBy: Evaluation["score"]["limitedBy"]): string {
  if (verdict !== "reject") return VERDICT_LABELS[verdict];
  if (limitedBy === "gate") return "Fails a gate";
  return limitedBy === "security" ? "Fails the scan" : "Very weak";
}
