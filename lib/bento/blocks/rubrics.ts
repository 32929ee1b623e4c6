import type { Evaluation } from "@/lib/model/evaluation";
import { OUTCOMES } from "@/lib/model/outcomes.generated";
import type { Dimension, Grade, Quality } from "@/lib/model/quality";
import { makeBlock } from "../make-block";
import type { Item, Tone } from "../panels";
import type { Asset, Block } from "../schema";
import { count, formatNumber } from "@/lib/model/words";
import { itemPanels } from "./findings";
import { cite, dimensionFold, errorNote, percentOf, ratingOf, scored, workingPanels } from "./shared";

/** A dimension this many percentage points from the mean stands out, whichever way. */
const OUTLIER_DISTANCE = 40;
const QUALITY_BAR = 96;

const TOPICS: Record<string, { icon: string; action: string }> = {
  "expert-knowledge": {
    icon: "brain",
    action: "Cut what a model already knows, and add the trade-offs, thresholds and edge cases learned in practice.",
  },
  "thinking-frameworks": {
    icon: "compass",
    action: "Say how an expert decides: the questions they ask first, and which option wins when.",
  },
  "warnings-pitfalls": {
    icon: "construction",
    action: "Name the mistakes that this subject invites, each with what goes wrong and why.",
  },
  "file-organization": {
    icon: "folder-tree",
    action: "Keep SKILL.md short, move detail into companion files, and say when to read each one.",
  },
};

function percentages({ dimensions }: Quality): number[] {
  return dimensions.map(({ score, max }) => percentOf(score, max));
}

function radarOf(estimate: Quality, judged: Quality | null | undefined): Asset {
  const { dimensions } = estimate;
  const judgedValues = dimensions.map(({ id }) => {
    const match = judged?.dimensions.find((dimension) => dimension.id === id);
    return match ? percentOf(match.score, match.max) : null;
  });
  return {
    type: "chart",
    fallback: { text: dimensions.map(({ label, score, max }) => `${label} ${percentOf(score, max)}%`).join(", ") },
    chart_data: {
      chart_type: "radar",
      data: {
        labels: dimensions.map(({ label }) => label),
        values: percentages(estimate),
        max: 100,
        ...(judged && { name: "Estimated", others: [{ name: "Model-judged", values: judgedValues }] }),
      },
    },
  };
}

/** A score means little until it is set among others. */
function standingWords(percent: number, skills: number): string {
  return `Better written than ${percent}% of ${count(skills, "public skill")}`;
}

const WHAT_A_SCORE_MEANS =
  `Scores rate the writing, not its use. Over ${OUTCOMES.skills} skills with published results, ` +
  `the grade barely tracks the measured gain (rank correlation ${OUTCOMES.grade}).`;

export function overviewBlocks({ quality, judgement, standing, content }: Evaluation): Block[] {
  if (!quality) return [];
  const share = quality.total / quality.max;
  const caveats = content.caveats.map((title): Item => ({ title, tone: "warning" }));
  return [
    makeBlock({
      id: "quality-overview",
      type: "score",
      level: "notable",
      why: "The score on the gauge",
      tone: "highlight",
      icon: "gauge",
      label: "Quality score",
      status: quality.status,
      figure: { value: formatNumber(quality.total), unit: `of ${quality.max}` },
      headline:
        typeof standing?.quality === "number"
          ? standingWords(standing.quality, standing.skills)
          : `The writing is ${ratingOf(share)}`,
      detail: WHAT_A_SCORE_MEANS,
      asset: radarOf(quality, judgement?.quality),
      panels: itemPanels(caveats, caveats.length),
      backgroundTitle: "Points for each dimension",
      background: [
        { kind: "meters", meters: quality.dimensions.map(({ label, score, max }) => ({ label, value: score, max })) },
        ...(quality.typicalError === undefined
          ? []
          : [{ kind: "text", text: errorNote(quality.typicalError) } as const]),
      ],
    }),
  ];
}

function gradeTone({ passesQualityGate, letter }: Grade): Tone {
  if (passesQualityGate) return "success";
  return letter === "F" ? "error" : "warning";
}

export function gradeBlock({ grade, gates, judgement, skill, standing }: Evaluation): Block {
  const place = standing && `${standingWords(standing.grade, standing.skills)} by this rubric.`;
  const gap = formatNumber(QUALITY_BAR - grade.total);
  return makeBlock({
    id: "craft-grade",
    // The format allows no score blocks after a failed gate.
    type: gates.passed ? "score" : "insight",
    level: "notable",
    why: "A second rubric, never blended with the first",
    tone: gradeTone(grade),
    icon: "graduation-cap",
    label: "Grade",
    status: grade.status,
    figure: { value: grade.letter, unit: `${formatNumber(grade.total)} of ${grade.max}` },
    headline: grade.passesQualityGate
      ? `Clears the quality bar of ${QUALITY_BAR}`
      : `${gap} short of the quality bar of ${QUALITY_BAR}`,
    detail: [place ?? "A second, stricter rubric.", errorNote(grade.typicalError)].join(" ").trim(),
    asset: radarOf(grade, judgement?.grade),
    folds: grade.dimensions.map((dimension) => dimensionFold(dimension, skill.mainFile)),
  });
}

function dimensionBlock(dimension: Dimension, mean: number, mainFile: string): Block {
  const { id, label, score, max } = dimension;
  const base = scored(score, max);
  const standsOut = base.level !== "critical" && Math.abs((score / max) * 100 - mean) > OUTLIER_DISTANCE;
  return makeBlock({
    ...base,
    ...(standsOut && { level: "notable", why: `${base.why}, far from the other dimensions` }),
    id,
    icon: TOPICS[id]?.icon ?? "gauge",
    label: "Quality",
    status: dimension.status,
    headline: `${label}: ${ratingOf(score / max)}`,
    detail: dimension.reason,
    citations: dimension.evidence.map(cite),
    action: score / max < 0.6 ? TOPICS[id]?.action : undefined,
    background: workingPanels(dimension, mainFile),
    backgroundTitle: "Why this score",
  });
}

export function dimensionBlocks({ quality, skill }: Evaluation): Block[] {
  if (!quality) return [];
  const mean = percentages(quality).reduce((sum, value) => sum + value, 0) / quality.dimensions.length;
  return quality.dimensions.map((dimension) => dimensionBlock(dimension, mean, skill.mainFile));
}
