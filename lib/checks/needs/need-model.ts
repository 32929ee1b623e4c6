import type { Need } from "@/lib/model/fit";
import { NEED_SIGNALS } from "./need-signals";
import type { SkillOutline, OutlineText } from "./outline";

/** A logistic model: the need is inferred when the bias and the weighted strengths add up to more than zero. */
export interface NeedModel {
  bias: number;
  weights: Record<string, number>;
}

export type Sightings = Map<string, { passages: OutlineText[]; strength: number }>;

const USUAL_PASSAGES = 60;
/** Keeps one mention in a three-line skill from counting as overwhelming. */
const SMOOTHING_PASSAGES = 10;
const MAX_STRENGTH = 3;

export function sightingsIn(outline: SkillOutline): Sightings {
  // A mention in the body counts by its share of the text: a long guide names a little of everything.
  const bodyShare = USUAL_PASSAGES / (outline.prose.length + SMOOTHING_PASSAGES);
  return new Map(
    NEED_SIGNALS.map((signal) => {
      const passages = signal.find(outline);
      if (signal.isAllOrNothing) return [signal.id, { passages, strength: Number(passages.length > 0) }];
      const mentions = passages.reduce((sum, { line }) => sum + (line < outline.bodyLine ? 1 : bodyShare), 0);
      return [signal.id, { passages, strength: Math.min(Math.sqrt(mentions), MAX_STRENGTH) }];
    }),
  );
}

export function strengthOf(sightings: Sightings, signal: string): number {
  return sightings.get(signal)?.strength ?? 0;
}

function oddsOf(sightings: Sightings, { bias, weights }: NeedModel): number {
  return Object.entries(weights).reduce((sum, [signal, weight]) => sum + weight * strengthOf(sightings, signal), bias);
}

export function needsFrom(sightings: Sightings, models: Record<Need, NeedModel>): Need[] {
  const holds = (need: Need): boolean =>
    NEED_SIGNALS.some(({ id, settles }) => settles?.includes(need) && strengthOf(sightings, id) > 0) ||
    oddsOf(sightings, models[need]) > 0;
  const needs: Need[] = [];
  // A bundled script cannot run without a shell.
  if (holds("shell") || holds("scripts")) needs.push("shell");
  return [...needs, ...(["files", "network", "scripts"] as const).filter(holds)];
}
