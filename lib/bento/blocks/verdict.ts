import type { Evaluation } from "@/lib/model/evaluation";
import { VERDICT_TONES } from "../importance";
import { makeBlock } from "../make-block";
import type { Block } from "../schema";
import { verdictLabel } from "../verdict-label";

const LIMITS: Record<NonNullable<Evaluation["score"]["limitedBy"]>, string> = {
  gate: "A failed gate sets the verdict.",
  security: "A high security finding sets the verdict, whatever the score.",
  "incomplete-scan": "An incomplete scan holds the verdict down.",
  "static-verdict": "Fit and test points can lift a verdict only one step above what the text itself earns.",
};

function verdictBasis({ score, mode }: Evaluation): string {
  return [
    score.total !== null && `It scores ${score.summary}.`,
    score.limitedBy && LIMITS[score.limitedBy],
    score.verdictMode !== mode && "The verdict rests on the parts that are complete.",
    score.suggestsFitCheck && "That is high enough to check next how it fits your setup.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function verdictBlock(evaluation: Evaluation): Block {
  const { verdict, advice, score } = evaluation;
  const fallback = { text: verdictLabel(verdict, score.limitedBy) };
  return makeBlock({
    id: "verdict",
    type: "verdict",
    level: "normal",
    why: "The band that the score falls in",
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
