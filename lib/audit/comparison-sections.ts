import { capitalise, count, formatNumber, listOf } from "@/lib/model/words";
import { verdictLabel } from "@/lib/bento/verdict-label";
import { ANSWER_WORDS, type AnswerLevel } from "@/lib/model/answer-levels";
import type { Benchmark } from "@/lib/model/benchmark";
import type { ComparisonCell, ComparisonRow, ComparisonSection } from "@/lib/model/comparison";
import type { Evaluation } from "@/lib/model/evaluation";
import { NEED_LABELS } from "@/lib/model/labels";
import type { Quality } from "@/lib/model/quality";
import type { Capability } from "@/lib/model/security";
import { countFindings, securityOutcome } from "./collection-row";
import { estimateOf, leadersOf, type Estimate } from "./scorer-error";

type Rubric = (evaluation: Evaluation) => Quality | null;
type Scored = Estimate & { max: number; text: string };

const ITEMS_LISTED = 6;

const CELL_TONES: Record<AnswerLevel, ComparisonCell["tone"]> = {
  avoid: "bad",
  review: "caution",
  faulty: "caution",
  clear: "good",
};

export function comparisonSections(evaluations: Evaluation[]): ComparisonSection[] {
  const row = (label: string, cellOf: (evaluation: Evaluation) => ComparisonCell): ComparisonRow => ({
    label,
    cells: evaluations.map(cellOf),
  });
  return [
    {
      title: "Overall",
      rows: [
        row("Answer", ({ answer }) => ({ text: ANSWER_WORDS[answer.level], tone: CELL_TONES[answer.level] })),
        row("Gates", gatesCell),
        row("Faults", faultsCell),
        row("Verdict", ({ verdict, score }) => ({ text: verdictLabel(verdict, score.limitedBy) })),
        scoreRow(
          "Quality score",
          evaluations.map(
            ({ quality }) =>
              quality && { ...estimateOf(quality), max: quality.max, text: `${quality.total} of ${quality.max}` },
          ),
        ),
        scoreRow(
          "Grade",
          evaluations.map(({ grade }) => ({
            ...estimateOf(grade),
            max: grade.max,
            text: `${grade.letter}, ${grade.total} of ${grade.max}`,
          })),
        ),
        row("SkillTester benchmark", ({ benchmark }) => benchmarkCell(benchmark)),
      ],
    },
    {
      title: "Security",
      rows: [
        row("Scan", scanCell),
        row("Findings", findingsCell),
        row("Hosts contacted", (evaluation) => capabilityCell(evaluation, "host")),
        row("Programs run", (evaluation) => capabilityCell(evaluation, "program")),
      ],
    },
    {
      title: "Needs",
      rows: [
        row("Access", ({ fit }) => ({
          text: capitalise(listOf(fit.needs.map((need) => NEED_LABELS[need]))) || "Nothing special",
        })),
        row("Tools and keys", ({ fit }) => {
          const required = fit.requirements.filter((item) => item.required && item.kind !== "access");
          return { text: shortList(required.map(({ name }) => name)) || "None found" };
        }),
      ],
    },
    {
      title: "Tokens, estimated",
      rows: [
        row("In every conversation", ({ content }) => ({ text: formatNumber(content.tokens.always) })),
        row("When it loads", ({ content }) => ({ text: formatNumber(content.tokens.onLoad) })),
        row("On demand", ({ content }) => ({ text: formatNumber(content.tokens.onDemand) })),
      ],
    },
    { title: "Quality score by dimension", rows: dimensionRows(evaluations, ({ quality }) => quality) },
    { title: "Grade by dimension", rows: dimensionRows(evaluations, ({ grade }) => grade) },
  ].filter(({ rows }) => rows.length > 0);
}

function scoreRow(label: string, scores: (Scored | null)[]): ComparisonRow {
  const leaders = leadersOf(scores);
  const scoredCount = scores.filter(Boolean).length;
  const isLevel = leaders.length === scoredCount;
  return {
    label,
    tie: isLevel && scoredCount > 1,
    cells: scores.map((score, position) =>
      score
        ? { text: score.text, share: score.points / score.max, leads: !isLevel && leaders.includes(position) }
        : { text: "Not scored", tone: "unknown" },
    ),
  };
}

function dimensionRows(evaluations: Evaluation[], rubricOf: Rubric): ComparisonRow[] {
  const rubrics = evaluations.map(rubricOf);
  return (rubrics.find(Boolean)?.dimensions ?? []).map(({ id, label }) =>
    scoreRow(
      label,
      rubrics.map((rubric) => {
        const found = rubric?.dimensions.find((dimension) => dimension.id === id);
        if (!found || found.status === "error" || found.status === "not-run") return null;
        return {
          points: found.score,
          typicalError: found.typicalError,
          max: found.max,
          text: `${found.score} of ${found.max}`,
        };
      }),
    ),
  );
}

function gatesCell({ gates }: Evaluation): ComparisonCell {
  if (gates.passed) return { text: "Passed", tone: "good" };
  const failed = gates.results.filter((gate) => !gate.passed && gate.status === "measured");
  return { text: `Failed: ${shortList(failed.map(({ label }) => label))}`, tone: "bad" };
}

function faultsCell({ integrity }: Evaluation): ComparisonCell {
  if (integrity.status === "not-run") return { text: "Not checked", tone: "unknown" };
  const errors = integrity.findings.filter(({ severity }) => severity === "error");
  return errors.length > 0 ? { text: count(errors.length, "fault"), tone: "caution" } : { text: "None found" };
}

function scanCell({ security }: Evaluation): ComparisonCell {
  const { scanned, total } = security.coverage;
  const outcome = securityOutcome(security);
  if (outcome === "failed") return { text: "Failed", tone: "bad" };
  if (outcome === "incomplete")
    return { text: `Incomplete: ${scanned} of ${count(total, "file")} read`, tone: "caution" };
  return { text: `Passed, ${count(scanned, "file")} read`, tone: "good" };
}

function findingsCell({ security }: Evaluation): ComparisonCell {
  const counts = Object.entries(countFindings(security)).filter(([, found]) => found > 0);
  return { text: counts.map(([severity, found]) => `${found} ${severity}`).join(", ") || "None found" };
}

function capabilityCell({ security }: Evaluation, kind: Capability["kind"]): ComparisonCell {
  const values = security.capabilities.filter((capability) => capability.kind === kind).map(({ value }) => value);
  return { text: shortList(values) || "None found" };
}

function benchmarkCell({ status, reason, overall }: Benchmark): ComparisonCell {
  if (status === "verified") return { text: overall === undefined ? "Tested" : `${Math.round(overall)} of 100` };
  if (status === "older-version") return { text: "Only an older version was tested", tone: "unknown" };
  if (reason === "unavailable") return { text: "SkillTester did not answer", tone: "unknown" };
  return { text: reason === "not-requested" || reason === "offline" ? "Not looked up" : "Not tested", tone: "unknown" };
}

function shortList(items: string[]): string {
  const rest = items.length - ITEMS_LISTED;
  return items.slice(0, ITEMS_LISTED).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
