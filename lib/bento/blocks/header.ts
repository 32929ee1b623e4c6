import type { Evaluation, Verdict } from "@/lib/model/evaluation";
import { ENVIRONMENT_LABELS, VERDICT_LABELS } from "@/lib/model/labels";
import type { Mode } from "@/lib/model/options";
import { VERDICT_TONES } from "../importance";
import { makeBlock } from "../make-block";
import type { Fact, Tone } from "../panels";
import type { Asset, BentoReport, Block } from "../schema";
import { count, formatNumber, roughly, shorten } from "@/lib/model/words";
import { benchmarkGlance } from "./benchmark";
import { SUPPORT } from "./fit";
import { gradeTone } from "./rubrics";
import { securityGlance } from "./security";

const ANSWERS: Record<Verdict, { headline: string; oneLiner: string }> = {
  excellent: { headline: "Ready to install", oneLiner: "A strong skill, with little left to improve." },
  good: { headline: "Worth installing", oneLiner: "A useful skill that a few changes would make better." },
  acceptable: {
    headline: "Usable, with gaps",
    oneLiner: "It may help, but read its weak points before you rely on it.",
  },
  poor: { headline: "Needs work first", oneLiner: "As it stands, it is unlikely to earn its place in the context." },
  reject: { headline: "Not worth installing", oneLiner: "It adds too little to what an agent already knows." },
};

const LIMITED_ANSWERS = {
  gate: { headline: "Not ready to install", oneLiner: "It fails a basic check, so it was not scored." },
  security: {
    headline: "Do not install",
    oneLiner: "The security scan found a serious problem. No score outweighs that.",
  },
  "incomplete-scan": {
    headline: "Read it before you install",
    oneLiner: "The scan could not read every file that may run, which caps the verdict.",
  },
};

/** The lowest total of each verdict above the worst. */
const BANDS: Record<Mode, number[]> = {
  static: [20, 30, 40, 50],
  "semi-static": [50, 70, 80],
  full: [50, 70, 90, 110],
};

const REASON_TONES: Record<"good" | "caution" | "bad", Tone> = { good: "success", caution: "warning", bad: "error" };

function answerOf({ verdict, mode, fit, score: { limitedBy } }: Evaluation): { headline: string; oneLiner: string } {
  if (limitedBy !== null && limitedBy !== "static-verdict") return LIMITED_ANSWERS[limitedBy];
  if (mode !== "static" && verdict !== "reject" && fit.environment.support === "blocked") {
    return { headline: "Not for your setup", oneLiner: "Its core job cannot run in the environment that you chose." };
  }
  return ANSWERS[verdict];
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
  const { skill, origin, score } = evaluation;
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
      ...(origin.installCommand && { installCommand: origin.installCommand }),
    },
  };
}

export function summaryOf(evaluation: Evaluation): BentoReport["summary"] {
  return {
    verdict: evaluation.verdict,
    oneLiner: answerOf(evaluation).oneLiner,
    reasons: evaluation.score.reasons.slice(0, 3).map(({ tone, text }) => ({ tone: REASON_TONES[tone], text })),
  };
}

function formatGlance({ gates, portability }: Evaluation): Fact {
  const label = "Format";
  if (!gates.passed) return { label, value: "Fails", tone: "error", href: "#evaluation-halted" };
  if (portability.length === 0) return { label, value: "Valid", tone: "success", href: "#basic-checks" };
  return { label, value: count(portability.length, "warning"), tone: "warning", href: "#portability" };
}

function glanceAt(evaluation: Evaluation): Fact[] {
  const { fit, grade, content } = evaluation;
  const support = SUPPORT[fit.environment.support];
  return [
    securityGlance(evaluation),
    formatGlance(evaluation),
    { label: ENVIRONMENT_LABELS[fit.environment.id], value: support.word, tone: support.tone, href: "#environments" },
    { label: "Craft grade", value: grade.letter, tone: gradeTone(grade), href: "#craft-grade" },
    benchmarkGlance(evaluation),
    { label: "Loads about", value: count(roughly(content.tokens.onLoad), "token"), href: "#context-cost" },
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
  const { verdict } = evaluation;
  const answer = answerOf(evaluation);
  return makeBlock({
    id: "header",
    type: "header",
    level: verdict === "reject" ? "critical" : "normal",
    why: "The overall result",
    size: "prominent",
    tone: VERDICT_TONES[verdict],
    icon: "package",
    headline: answer.headline,
    detail: answer.oneLiner,
    asset: gaugeOf(evaluation),
    panels: [{ kind: "facts", facts: glanceAt(evaluation) }],
  });
}

function verdictBasis({ score, mode }: Evaluation): string {
  const notes = [score.total === null ? `${score.summary}.` : `It scores ${score.summary}.`];
  if (score.limitedBy === "static-verdict") {
    notes.push("Fit and test points can lift a verdict only one step above what the text itself earns.");
  }
  if (score.verdictMode !== mode) notes.push("The verdict rests on the parts that are complete.");
  if (score.suggestsFitCheck) notes.push("That is high enough to check next how it fits your setup.");
  return notes.join(" ");
}

export function verdictBlock(evaluation: Evaluation): Block {
  const { verdict, advice } = evaluation;
  const fallback = { text: VERDICT_LABELS[verdict] };
  return makeBlock({
    id: "verdict",
    type: "verdict",
    level: "normal",
    why: "The closing judgement",
    tone: VERDICT_TONES[verdict],
    icon: "stamp",
    label: "Verdict",
    headline: "Does it hold years of expert knowledge?",
    detail: advice.expertAnswer,
    asset:
      verdict === "excellent"
        ? { type: "illustration", fallback: { ...fallback, emoji: "🎉" }, generation: { style_preset: "celebration" } }
        : { type: "badge", fallback },
    panels: [{ kind: "text", text: verdictBasis(evaluation) }],
  });
}
