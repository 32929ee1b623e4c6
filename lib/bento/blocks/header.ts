import { ANSWER_WORDS, type AnswerLevel } from "@/lib/model/answer-levels";
import type { Evaluation } from "@/lib/model/evaluation";
import { installerNeeds } from "@/lib/model/installer-needs";
import { ENVIRONMENT_LABELS } from "@/lib/model/labels";
import type { Mode } from "@/lib/model/options";
import { count, formatNumber, roughly, shorten } from "@/lib/model/words";
import { ANSWER_TONES } from "../importance";
import { makeBlock } from "../make-block";
import type { Fact, Item, Tone } from "../panels";
import type { Asset, BentoReport, Block } from "../schema";
import { benchmarkGlance } from "./benchmark";
import { clientsGlances } from "./clients";
import { itemPanels } from "./findings";
import { environmentGlance } from "./fit";
import { faultsGlance } from "./integrity";
import { securityGlance } from "./security";

const REASONS_SHOWN = 3;

const ONE_LINERS: Record<AnswerLevel, string> = {
  avoid: "The scan found something that works against whoever installs it.",
  review: "Someone should look at the following before it is installed.",
  faulty: "The scan found nothing serious, but part of it is broken.",
  clear: "The checks found nothing serious and no error.",
};

/** The lowest total of each verdict above the worst. */
const BANDS: Record<Mode, number[]> = {
  static: [20, 30, 40, 50],
  "semi-static": [50, 70, 80],
  full: [50, 70, 90, 110],
};

const REASON_TONES: Record<"good" | "caution" | "bad", Tone> = { good: "success", caution: "warning", bad: "error" };

function oneLinerOf({ answer, integrity, gates }: Evaluation): string {
  if (answer.level === "faulty" && !gates.passed) return "The scan found nothing serious, but SKILL.md fails a gate.";
  if (answer.level === "clear" && integrity.status !== "measured") {
    return "The scan found nothing serious. It was not fully checked for broken files.";
  }
  return ONE_LINERS[answer.level];
}

function scoreNote({ score, quality }: Evaluation): string {
  if (score.attainable < score.max || quality?.typicalError === undefined) return score.summary;
  return `Estimated, typically within ${count(quality.typicalError, "point")}`;
}

function revisionOf({ origin, skill }: Evaluation): string {
  const commit = origin.commit ?? skill.commit;
  if (commit) return `commit ${commit.slice(0, 7)}`;
  const short = (hash: string): string => hash.replace(/^sha256:/, "").slice(0, 12);
  return origin.digest ? `digest ${short(origin.digest)}` : `content ${short(skill.contentHash)}`;
}

export function metaOf(evaluation: Evaluation): BentoReport["meta"] {
  const { skill, origin, score, answer } = evaluation;
  const installCommand = answer.level === "avoid" ? undefined : origin.installCommand;
  const installNote = installCommand && installerNeeds(installCommand);
  return {
    skillName: skill.name,
    evaluatedAt: evaluation.evaluatedAt,
    mode: evaluation.mode,
    totalScore: score.total ?? 0,
    maxScore: score.max,
    gatesPassed: evaluation.gates.passed,
    scored: score.total !== null,
    attainableScore: score.attainable,
    scoreNote: scoreNote(evaluation),
    description: shorten(skill.description, 1024),
    source: {
      label: origin.label,
      ...(origin.url && { url: origin.url }),
      ...(skill.path && { path: skill.path }),
      revision: revisionOf(evaluation),
      ...(installCommand && { installCommand }),
      ...(installNote && { installNote }),
    },
  };
}

export function summaryOf(evaluation: Evaluation): BentoReport["summary"] {
  return {
    verdict: evaluation.verdict,
    answer: evaluation.answer,
    oneLiner: oneLinerOf(evaluation),
    reasons: evaluation.score.reasons.slice(0, 3).map(({ tone, text }) => ({ tone: REASON_TONES[tone], text })),
  };
}

function glanceAt(evaluation: Evaluation): Fact[] {
  const { content } = evaluation;
  return [
    securityGlance(evaluation),
    faultsGlance(evaluation),
    ...clientsGlances(evaluation),
    environmentGlance(evaluation),
    { label: "Loads about", value: count(roughly(content.tokens.onLoad), "token"), href: "#context-cost" },
    benchmarkGlance(evaluation),
  ];
}

/** After the answer's reasons comes whatever else to know before copying the command. */
function reasonItems({ answer, origin, fit: { environment } }: Evaluation): Item[] {
  const tone = ANSWER_TONES[answer.level];
  const reasons = answer.reasons.map(({ text, file, line }): Item => {
    return { title: text, tone, ...(file && line && { citations: [{ file, line }] }) };
  });
  const misfit = `Not for your setup (${ENVIRONMENT_LABELS[environment.id]}). ${environment.reason}`;
  return [
    ...reasons,
    ...(environment.support === "blocked" ? [{ title: misfit, tone: "error" } as const] : []),
    ...origin.notes.map(({ message }): Item => ({ title: message, tone: "highlight" })),
  ];
}

function gaugeOf({ score, mode }: Evaluation): Asset | undefined {
  if (score.total === null) return undefined;
  const complete = score.attainable === score.max;
  return {
    type: "chart",
    fallback: { text: `${formatNumber(score.total)} of ${score.attainable}` },
    chart_data: {
      chart_type: "gauge",
      data: { value: score.total, max: score.attainable, ...(complete && { thresholds: BANDS[mode] }) },
    },
  };
}

export function headerBlock(evaluation: Evaluation): Block {
  const { level } = evaluation.answer;
  return makeBlock({
    id: "header",
    type: "header",
    level: level === "avoid" ? "critical" : "normal",
    why: "Should I install this?",
    size: "prominent",
    tone: ANSWER_TONES[level],
    icon: "package",
    headline: ANSWER_WORDS[level],
    detail: oneLinerOf(evaluation),
    asset: gaugeOf(evaluation),
    panels: [...itemPanels(reasonItems(evaluation), REASONS_SHOWN), { kind: "facts", facts: glanceAt(evaluation) }],
  });
}
