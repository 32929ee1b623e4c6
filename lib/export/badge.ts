import { makeBadge } from "badge-maker";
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

/** A README badge. It holds none of the skill's own text, so an author cannot make it say anything. */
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
