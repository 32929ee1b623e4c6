import type { Evaluation } from "@/lib/model/evaluation";
import type { Advice, Fix } from "@/lib/model/quality";
import { shortListOf } from "./wording";

const DRAW_LIMITS = "draw-limits";

/** Advice to tell the skill from the real skills that compete with it, in place of general advice on exclusions. */
export function withNeighbours(advice: Advice, skill: Pick<Evaluation["skill"], "name">, neighbours: string[]): Advice {
  const [first] = neighbours;
  if (first === undefined) return advice;
  const fix: Fix = {
    id: DRAW_LIMITS,
    kind: "style",
    title: `Tell it apart from ${shortListOf(neighbours)}`,
    detail: `The description of ${skill.name} shares its key words with ${neighbours.length === 1 ? "that of" : "those of"} ${shortListOf(neighbours)}, so an agent may load the wrong one. Add “Do not use for … (use ${first})” with the requests that belong there.`,
    gain: 0,
    evidence: [],
  };
  const others = advice.fixes.filter(({ id }) => id !== DRAW_LIMITS);
  const ahead = others.filter(({ kind, gain }) => kind === "fault" || gain > 0);
  return { ...advice, fixes: [...ahead, fix, ...others.slice(ahead.length)] };
}
