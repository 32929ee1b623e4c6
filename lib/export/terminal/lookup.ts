import type { Benchmark } from "@/lib/model/benchmark";
import { NOT_TESTED_MESSAGE } from "@/lib/model/benchmark-messages";
import { formatNumber } from "@/lib/model/words";
import { printable } from "../printable";

function benchmarkScore(score: number | undefined): string {
  return score === undefined ? "not reported" : formatNumber(score);
}

/** SkillTester's own short form. It is plain and unwrapped, since agents relay it as it stands. */
export function lookupLines({ status, message, tested, overall, summary, utility, security }: Benchmark): string[] {
  if (status === "not-tested") return [NOT_TESTED_MESSAGE];
  return [
    ...(message ? [message, ""] : []),
    `SkillTester Benchmark Result: ${printable(tested?.name ?? "")}`,
    "",
    "Overall Evaluation",
    `- Score: ${benchmarkScore(overall)}`,
    `- Summary: ${printable(summary ?? "not reported")}`,
    "",
    "Score Breakdown",
    `- Utility: ${benchmarkScore(utility)}`,
    `- Security: ${benchmarkScore(security)}`,
  ];
}
