import type { Benchmark } from "@/lib/model/benchmark";
import { MATCH_BASIS_NOTE, NOT_TESTED_MESSAGE, NOT_TESTED_REASONS } from "@/lib/model/benchmark-messages";
import type { Evaluation } from "@/lib/model/evaluation";
import { formatNumber } from "@/lib/model/words";

export { tallyWords } from "./collection-words";

export function scoreWords({ score }: Evaluation): string {
  if (score.total === null) return "not scored";
  return score.attainable < score.max ? score.summary : `${formatNumber(score.total)}/${score.max}`;
}

export function benchmarkScore(score: number | undefined): string {
  return score === undefined ? "not reported" : formatNumber(score);
}

/** SkillTester's result in sentences: its fixed message first, where it has one. */
export function benchmarkLines(benchmark: Benchmark): string[] {
  if (benchmark.status === "not-tested") {
    const reason = benchmark.reason && NOT_TESTED_REASONS[benchmark.reason];
    const wasAsked = benchmark.reason !== "not-requested" && benchmark.reason !== "offline";
    return [...(wasAsked ? [NOT_TESTED_MESSAGE] : []), ...(reason ? [reason] : [])];
  }
  const { message, overall, utility, security, securityLabel, summary, warnings = [] } = benchmark;
  const label = securityLabel ? ` (${securityLabel})` : "";
  const scores = `Overall ${benchmarkScore(overall)}, utility ${benchmarkScore(utility)}, security ${benchmarkScore(security)}${label}.`;
  return [...(message ? [message] : []), scores, ...(summary ? [summary] : []), ...warnings, MATCH_BASIS_NOTE];
}
