import { MATCH_BASIS_NOTE, NOT_TESTED_MESSAGE, NOT_TESTED_REASONS, type Benchmark } from "@/lib/model/benchmark";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Status } from "@/lib/model/finding";
import { ENVIRONMENT_LABELS, NEED_LABELS, USER_LEVEL_LABELS } from "@/lib/model/labels";
import type { Quality } from "@/lib/model/quality";
import { failsSkill } from "@/lib/model/security";

// Sentences that the terminal, the Markdown export and the guard share.

export type Tone = "good" | "caution" | "bad" | "neutral";

export interface Fact {
  label: string;
  tone: Tone;
  text: string;
}

export const VERDICT_TONES: Record<Evaluation["verdict"], Tone> = {
  excellent: "good",
  good: "good",
  acceptable: "caution",
  poor: "caution",
  reject: "bad",
};

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function rounded(value: number): string {
  return String(Math.round(value * 10) / 10);
}

export function statusWords(status: Status): string {
  return status === "not-run" ? "not run" : status;
}

export function precisionOf({ status, typicalError }: Quality): string {
  return typicalError === undefined ? statusWords(status) : `${statusWords(status)}, ±${Math.round(typicalError)}`;
}

export function scoreWords({ score }: Evaluation): string {
  if (score.total === null) return "not scored";
  return score.attainable < score.max ? score.summary : `${rounded(score.total)}/${score.max}`;
}

export function sourceWords({ origin, skill }: Evaluation): string {
  const revision = skill.commit?.slice(0, 7) ?? origin.digest?.slice(0, 19);
  const place = skill.path === "" || origin.label.endsWith(skill.path) ? [] : [skill.path];
  return [origin.label, ...place, ...(revision ? [revision] : [])].join(" · ");
}

export function benchmarkScore(score: number | undefined): string {
  return score === undefined ? "not reported" : rounded(score);
}

function gatesFact({ gates }: Evaluation): Fact {
  const failed = gates.results.filter((result) => result.status === "measured" && !result.passed);
  const text = gates.passed ? "Passed" : `Failed: ${failed.map((result) => result.label).join(", ")}`;
  return { label: "Basic checks", tone: gates.passed ? "good" : "bad", text };
}

export function securityFact({ security }: Evaluation): Fact {
  const risks = security.findings.filter((finding) => finding.kind !== "capability");
  const counts = (["high", "medium", "low"] as const).flatMap((severity) => {
    const count = risks.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [`${count} ${severity}`] : [];
  });
  const outcome = security.passed ? "Passed" : risks.some(failsSkill) ? "Failed" : "Incomplete";
  const found = counts.length > 0 ? counts.join(", ") : "nothing found";
  const { scanned, total } = security.coverage;
  return {
    label: "Security",
    tone: !security.passed ? "bad" : risks.some((finding) => finding.severity === "medium") ? "caution" : "good",
    text: `${outcome}: ${found}; ${scanned} of ${counted(total, "file")} scanned`,
  };
}

function fitFacts({ fit, mode }: Evaluation): Fact[] {
  const needs = fit.needs.map((need) => NEED_LABELS[need]).join(", ");
  const facts: Fact[] = [{ label: "Needs", tone: "neutral", text: needs || "Nothing beyond the chat" }];
  if (mode === "static") return facts;
  const { environment, user } = fit;
  const points = environment.score === null ? "unknown" : `${environment.score}/20`;
  const tones = { works: "good", limited: "caution", degraded: "caution", blocked: "bad", unknown: "neutral" } as const;
  const where = `${ENVIRONMENT_LABELS[environment.id]}, ${points}. ${environment.reason}`;
  return [
    ...facts,
    { label: "Environment", tone: tones[environment.support], text: where },
    { label: "Audience", tone: "neutral", text: `${USER_LEVEL_LABELS[user.id]}, ${user.score}/20. ${user.reason}` },
  ];
}

function testFacts({ mode, triggers, functional }: Evaluation): Fact[] {
  if (mode !== "full") return [];
  const fact = (label: string, test: typeof triggers | typeof functional, max: number): Fact => {
    const result = test.score === null ? "Not run" : `${rounded(test.score)}/${max}, ${statusWords(test.status)}`;
    return { label, tone: "neutral", text: `${result}. ${test.reason}` };
  };
  return [fact("Triggering", triggers, triggers.max), fact("Tasks", functional, functional.attainable)];
}

/** The result of every check but the two rubrics and the benchmark, one line each. */
export function factsOf(evaluation: Evaluation): Fact[] {
  const { always, onLoad, onDemand } = evaluation.content.tokens;
  const [a, b, c] = [always, onLoad, onDemand].map((count) => count.toLocaleString("en"));
  return [
    gatesFact(evaluation),
    securityFact(evaluation),
    ...fitFacts(evaluation),
    ...testFacts(evaluation),
    { label: "Tokens", tone: "neutral", text: `About ${a} always, ${b} on load, ${c} on demand` },
  ];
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

/** The pointer validator's result for each companion file that has one. */
export function pointerLines({ content }: Evaluation): { path: string; text: string }[] {
  return content.companions.flatMap(({ path, pointer }) => {
    if (pointer === undefined) return [];
    const measures = `${Math.round(pointer.prosePercent)}% prose, ${counted(pointer.citations, "citation")}`;
    return [{ path, text: `${pointer.verdict} (${measures})` }];
  });
}
