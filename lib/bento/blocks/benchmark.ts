import type { Benchmark, NotTestedReason } from "@/lib/model/benchmark";
import { MATCH_BASIS_NOTE, NOT_TESTED_REASONS } from "@/lib/model/benchmark-messages";
import type { Evaluation } from "@/lib/model/evaluation";
import { makeBlock } from "../make-block";
import type { Chip, Fact, Fold, Panel, Tone } from "../panels";
import type { Asset, Block } from "../schema";
import { count, formatDate, formatNumber, signed } from "@/lib/model/words";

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
    fallback: {
      text: values
        .map((value, at) => `${labels[at]} ${value === null ? "not reported" : formatNumber(value)}`)
        .join(", "),
    },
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
  // SkillTester's fixed sentence says that the skill is untested, which nobody knows without asking.
  const wasAsked = reason !== NOT_ASKED;
  const panels: Panel[] = [];
  if (message && summary) panels.push({ kind: "text", text: summary });
  if (warnings.length > 0) panels.push({ kind: "items", items: warnings.map((title) => ({ title, tone: "warning" })) });
  const note = provenance(benchmark);
  if (note) panels.push({ kind: "text", text: note });
  return makeBlock({
    id: "benchmark",
    type: "comparison",
    level: wasAsked ? "normal" : "minor",
    why: "An outside result, never blended into the score",
    tone: toneOf(benchmark),
    icon: "flask-conical",
    label: "SkillTester",
    status: reason ? "not-run" : "measured",
    headline: reason?.headline ?? (status === "verified" ? "Tested by SkillTester" : "An older version was tested"),
    detail: wasAsked ? (message ?? summary) : undefined,
    asset: reason
      ? { type: "illustration", fallback: { text: "No result" }, generation: { style_preset: "technical" } }
      : barsOf(benchmark),
    panels,
    backgroundTitle: "Why",
    folds: diffFolds(benchmark),
  });
}

/** The skill's own with-and-without results, kept apart from ours and from SkillTester's. */
export function publisherClaimBlocks({ publisherResults }: Evaluation): Block[] {
  if (!publisherResults) return [];
  const { file, date, tasks, results } = publisherResults;
  const rows = results.map(({ measure, agent, withSkill, withoutSkill, gain, line }): Chip[] => [
    { text: agent ? `${measure}, ${agent}` : measure, at: { file, line } },
    { text: `${formatNumber(withoutSkill)}%` },
    { text: `${formatNumber(withSkill)}%` },
    { text: signed(gain) },
  ]);
  const gains = results.map(({ gain }) => gain);
  const range = [...new Set([Math.min(...gains), Math.max(...gains)])].map(signed).join(" to ");
  const run = [tasks !== undefined && `on ${count(tasks, "task")}`, date && `on ${formatDate(date)}`].filter(Boolean);
  return [
    makeBlock({
      id: "publisher-results",
      type: "comparison",
      level: "normal",
      why: "The publisher's own claim, which counts in no score",
      tone: "highlight",
      icon: "bar-chart",
      label: "Publisher's claim",
      headline: `Its publisher reports ${range} points with it`,
      detail: `${[`From \`${file}\``, ...run].join(", ")}. We did not check or repeat this.`,
      panels: [{ kind: "table", title: "Results", columns: ["Measure", "Without", "With", "Points"], rows }],
    }),
  ];
}
