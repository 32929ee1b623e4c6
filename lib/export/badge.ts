import { makeBadge } from "badge-maker";
import { ANSWER_WORDS, type AnswerLevel } from "@/lib/model/answer-levels";
import type { Evaluation, Verdict } from "@/lib/model/evaluation";

const LABEL = "skillbento";

/** Each keeps 4.5:1 behind the badge's white text. */
const COLOURS: Record<Verdict | "none", string> = {
  excellent: "#1c6b3f",
  good: "#3d7f2c",
  acceptable: "#96650a",
  poor: "#b4500f",
  reject: "#a92d17",
  none: "#6b726c",
};

const ANSWER_COLOURS: Record<AnswerLevel, string> = {
  avoid: COLOURS.reject,
  review: COLOURS.poor,
  faulty: COLOURS.acceptable,
  clear: COLOURS.excellent,
};

// A badge holds none of the skill's own text, so an author cannot make it say anything.

export function answerBadge({ answer: { level } }: Evaluation): string {
  return makeBadge({ label: LABEL, message: ANSWER_WORDS[level].toLowerCase(), color: ANSWER_COLOURS[level] });
}

/** The verdict and the score. It stands in people's READMEs, so its words never change. */
export function toBadge(evaluation: Evaluation): string {
  return makeBadge({ label: LABEL, message: messageOf(evaluation), color: COLOURS[evaluation.verdict] });
}

/** A grey badge that stands where there is no result, such as "deleted". */
export function blankBadge(message: string): string {
  return makeBadge({ label: LABEL, message, color: COLOURS.none });
}

function messageOf({ verdict, score, security }: Evaluation): string {
  if (score.limitedBy === "security") return `${verdict} · security finding`;
  if (score.total === null) return `${verdict} · fails a basic check`;
  const result = `${verdict} · ${score.total}/${score.attainable}`;
  return security.passed ? result : `${result} · scan incomplete`;
}
