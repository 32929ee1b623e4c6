import type { Benchmark } from "@/lib/model/benchmark";
import type { Evaluation } from "@/lib/model/evaluation";
import { makeBlock } from "../make-block";
import type { Fact, Fold, Panel, Tone } from "../panels";
import type { Asset, Block } from "../schema";
import { formatDate, formatNumber } from "../words";

const REASONS: Record<NonNullable<Benchmark["reason"]>, { headline: string; glance: string; text: string }> = {
  "no-match": { headline: "Not tested yet", glance: "Not tested", text: "SkillTester lists no skill of this name." },
  "different-description": {
    headline: "Not tested yet",
    glance: "Not tested",
    text: "SkillTester lists this name, but with another description.",
  },
  unavailable: {
    headline: "SkillTester did not answer",
    glance: "No answer",
    text: "This was an outage, not a miss: it may well have a result.",
  },
  offline: {
    headline: "Not looked up",
    glance: "Not asked",
    text: "This server is offline, so SkillTester was not asked.",
  },
  unresolved: {
    headline: "Not looked up",
    glance: "Not asked",
    text: "The skill's name and description could not be read.",
  },
  "not-requested": {
    headline: "Not looked up",
    glance: "Not asked",
    text: "A lookup sends the skill's name to SkillTester, so it runs only on request.",
  },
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

function provenance({ tested, checkedAt, status, securityLabel }: Benchmark): string {
  return [
    securityLabel && `Its security label is “${securityLabel}”.`,
    status !== "not-tested" && "The match rests on name and description alone, and both can be copied.",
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
  const note = `${reason?.text ?? ""} ${provenance(benchmark)}`.trim();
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
    asset: reason ? undefined : barsOf(benchmark),
    panels,
    folds: diffFolds(benchmark),
  });
}
