import { ANSWER_LEVELS, ANSWER_WORDS } from "@/lib/model/answer-levels";
import type { CollectionSummary, Duplicate } from "@/lib/model/collection";
import { count } from "@/lib/model/words";

/** The line at the head of an audit, which counts its skills by their answers. */
export function tallyWords({ total, answers, unreadable }: CollectionSummary): string {
  const parts = [
    ...ANSWER_LEVELS.map((level) => [answers[level], `“${ANSWER_WORDS[level]}”`] as const),
    [answers.unknown, "with no answer recorded"] as const,
    [unreadable.length, "not checked"] as const,
  ];
  const present = parts.filter(([amount]) => amount > 0).map((part) => part.join(" "));
  return `${count(total, "skill")}: ${present.join(", ")}`;
}

export function standingCostWords({ standingCost }: CollectionSummary): string {
  return `The names and descriptions cost about ${count(standingCost.tokens, "token")} in every conversation.`;
}

export function duplicateWords({ kind, skills }: Duplicate): string {
  const places = skills.slice(0, 4).map((skill) => skill.path || ".");
  const consequence = kind === "copies" ? "identical copies" : "different skills, of which a client loads one";
  return `${skills.length} ${consequence}: ${places.join(", ")}${skills.length > places.length ? ", …" : ""}`;
}
