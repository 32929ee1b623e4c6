import type { Benchmark, NotTestedReason } from "@/lib/model/benchmark";
import { MATCH_BASIS_NOTE, NOT_TESTED_REASONS } from "@/lib/model/benchmark-messages";
import type { Evaluation } from "@/lib/model/evaluation";
import { makeBlock } from "../make-block";
import type { Fact, Fold, Panel, Tone } from "../panels";
import type { Asset, Block } from "../schema";
import { formatDate, formatNumber } from "@/lib/model/words";

const NOT_TESTED = { headline: "Not tested yet", glance: "Not tested" };
const NOT_ASKED = { headline: "Not looked up", glance: "Not asked" };

const REASONS: Record<NotTestedReason, { headline: string; glance: string }> = {
  "no-match": NOT_TESTED,
  "different-description": NOT_TESTED,
  unavailable: { headline: "SkillTester did not answer", glance: "No answer" },
  offline: NOT_ASKED,
  unresolved: NOT_ASKED,
  "not-requested": NOT_ASKED,
};

function toneOf({ status, securityLabel }: Benchmark): Tone {
  if (status === "not-tested") return "neutral";
  if (securityLabel === "Risky") return "error";
  return status === "older-version" || securityLabel === "Caution" ? "warning" : "success";
}

export function benchmarkGlance({ benchmark }: Evaluation): Fact {
  const fact = { label: "SkillTester", tone: toneOf(benchmark), href: "#benchmark" };
  if (benchmark.status === "not-tested") return { ...fact, value: REASONS[benchmark.reason ?? "no-match"].glance };
  if (benchmark.status === "older-version") return { ...fact, value: "Older version" };
  return { ...fact, value: benchmark.overall === undefined ? "Tested" : `${formatNumber(benchmark.overall)} / 100` };
}

function barsOf({ overall, utility, security }: Benchmark): Asset | undefined {
  const labels = ["Overall", "Utility", "Security"];
  const values = [overall ?? null, utility ?? null, security ?? null];
  if (values.every((value) => value === null)) return undefined;
  return {
    type: "chart",
    fallback: { text: values.map((value, at) => `${labels[at]} ${value ?? "not given"}`).join(", ") },
    chart_data: { chart_type: "bar", data: { labels, values, max: 100 } },
  };
}

function provenance({ tested, checkedAt, status, reason, securityLabel }: Benchmark): string {
  return [
    reason && NOT_TESTED_REASONS[reason],
    securityLabel && `Its security label is “${securityLabel}”.`,
    status !== "not-tested" && MATCH_BASIS_NOTE,
    tested &&
      `Listed as ${tested.source}/${tested.name}${tested.testedAt ? `, tested ${formatDate(tested.testedAt)}` : ""}.`,
    checkedAt && `Looked up ${formatDate(checkedAt)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function diffFolds({ descriptionDiff: changes = [] }: Benchmark): Fold[] {
  if (changes.every(({ kind }) => kind === "same")) return [];
  return [{ summary: "How the description differs from the tested one", panels: [{ kind: "word-diff", changes }] }];
}

export function benchmarkBlock({ benchmark }: Evaluation): Block {
  const { status, message, summary, warnings = [] } = benchmark;
  const reason = status === "not-tested" ? REASONS[benchmark.reason ?? "no-match"] : undefined;
  const panels: Panel[] = [];
  if (message && summary) panels.push({ kind: "text", text: summary });
  if (warnings.length > 0) panels.push({ kind: "items", items: warnings.map((title) => ({ title, tone: "warning" })) });
  const note = provenance(benchmark);
  if (note) panels.push({ kind: "text", text: note });
  return makeBlock({
    id: "benchmark",
    type: "comparison",
    level: "normal",
    why: "An outside result, never blended into the score",
    tone: toneOf(benchmark),
    icon: "flask-conical",
    label: "SkillTester benchmark",
    status: reason ? "not-run" : "measured",
    headline: reason?.headline ?? (status === "verified" ? "Tested by SkillTester" : "An older version was tested"),
    detail: message ?? summary,
    asset: reason
      ? { type: "illustration", fallback: { text: "No result" }, generation: { style_preset: "technical" } }
      : barsOf(benchmark),
    panels,
    folds: diffFolds(benchmark),
  });
}
