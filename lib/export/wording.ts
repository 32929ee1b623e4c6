import { count, formatNumber } from "@/lib/model/words";
import type { Benchmark } from "@/lib/model/benchmark";
import { MATCH_BASIS_NOTE, NOT_TESTED_MESSAGE, NOT_TESTED_REASONS } from "@/lib/model/benchmark-messages";
import type { CollectionSummary, Duplicate } from "@/lib/model/collection";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Status } from "@/lib/model/finding";
import { ENVIRONMENT_LABELS, NEED_LABELS, USER_LEVEL_LABELS, VERDICTS } from "@/lib/model/labels";
import type { Quality } from "@/lib/model/quality";
import { failsSkill } from "@/lib/model/fails-skill";
import type { TriggerCase } from "@/lib/model/triggers";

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
  poor: "bad",
  reject: "bad",
};

function statusWords(status: Status): string {
  return status === "not-run" ? "not run" : status;
}

export function precisionOf({ status, typicalError }: Quality): string {
  return typicalError === undefined ? statusWords(status) : `${statusWords(status)}, ±${Math.round(typicalError)}`;
}

export function scoreWords({ score }: Evaluation): string {
  if (score.total === null) return "not scored";
  return score.attainable < score.max ? score.summary : `${formatNumber(score.total)}/${score.max}`;
}

export function sourceWords({ origin, skill }: Evaluation): string {
  const revision = skill.commit?.slice(0, 7) ?? origin.digest?.slice(0, 19);
  const place = skill.path === "" || origin.label.endsWith(skill.path) ? [] : [skill.path];
  return [origin.label, ...place, ...(revision ? [revision] : [])].join(" · ");
}

export function benchmarkScore(score: number | undefined): string {
  return score === undefined ? "not reported" : formatNumber(score);
}

function gatesFact({ gates }: Evaluation): Fact {
  const failed = gates.results.filter((result) => result.status === "measured" && !result.passed);
  const text = gates.passed ? "Passed" : `Failed: ${failed.map((result) => result.label).join(", ")}`;
  return { label: "Basic checks", tone: gates.passed ? "good" : "bad", text };
}

function securityFact({ security }: Evaluation): Fact {
  const risks = security.findings.filter((finding) => finding.kind !== "capability");
  const counts = (["high", "medium", "low"] as const).flatMap((severity) => {
    const found = risks.filter((finding) => finding.severity === severity).length;
    return found > 0 ? [`${found} ${severity}`] : [];
  });
  const outcome = security.passed ? "Passed" : risks.some(failsSkill) ? "Failed" : "Incomplete";
  const found = counts.length > 0 ? counts.join(", ") : "nothing found";
  const { scanned, total } = security.coverage;
  return {
    label: "Security",
    tone: !security.passed ? "bad" : risks.some((finding) => finding.severity === "medium") ? "caution" : "good",
    text: `${outcome}: ${found}; ${scanned} of ${count(total, "file")} scanned`,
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
    const result = test.score === null ? "Not run" : `${formatNumber(test.score)}/${max}, ${statusWords(test.status)}`;
    return { label, tone: "neutral", text: `${result}. ${test.reason}` };
  };
  return [fact("Triggering", triggers, triggers.max), fact("Tasks", functional, functional.attainable)];
}

/** The result of every check but the two rubrics and the benchmark, one line each. */
export function factsOf(evaluation: Evaluation): Fact[] {
  const { always, onLoad, onDemand } = evaluation.content.tokens;
  const [a, b, c] = [always, onLoad, onDemand].map(formatNumber);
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
    const measures = `${Math.round(pointer.prosePercent)}% prose, ${count(pointer.citations, "citation")}`;
    return [{ path, text: `${pointer.verdict} (${measures})` }];
  });
}

export function triggerOutcome({ passed }: TriggerCase): { tone: Tone; text: string } {
  if (passed === null) return { tone: "neutral", text: "Error" };
  return passed ? { tone: "good", text: "Passed" } : { tone: "bad", text: "Missed" };
}

/** The line at the head of an audit, such as "12 skills: 3 good, 8 acceptable, 1 reject". */
export function tallyWords({ total, verdicts, unreadable }: CollectionSummary): string {
  const parts = VERDICTS.filter((verdict) => verdicts[verdict] > 0).map((verdict) => `${verdicts[verdict]} ${verdict}`);
  if (unreadable.length > 0) parts.push(`${unreadable.length} not checked`);
  return `${count(total, "skill")}: ${parts.join(", ")}`;
}

export function standingCostWords({ standingCost }: CollectionSummary): string {
  return `The names and descriptions cost about ${count(standingCost.tokens, "token")} in every conversation.`;
}

export function duplicateWords({ kind, skills }: Duplicate): string {
  const places = skills.slice(0, 4).map((skill) => skill.path || ".");
  const consequence = kind === "copies" ? "identical copies" : "different skills, of which a client loads one";
  return `${skills.length} ${consequence}: ${places.join(", ")}${skills.length > places.length ? ", …" : ""}`;
}
