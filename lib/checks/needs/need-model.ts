import type { Need } from "@/lib/model/fit";
import { NEED_SIGNALS } from "./need-signals";
import type { Outline, Passage } from "./outline";

/** A logistic model: the need is inferred when the bias and the weighted strengths add up to more than zero. */
export interface NeedModel {
  bias: number;
  weights: Record<string, number>;
}

export type Sightings = Map<string, Passage[]>;

export function sightingsIn(outline: Outline): Sightings {
  return new Map(NEED_SIGNALS.map((signal) => [signal.id, signal.find(outline)]));
}

/** The tenth mention says little that the first three did not. */
export function strengthOf(sightings: Sightings, signal: string): number {
  return Math.log2(1 + Math.min(sightings.get(signal)?.length ?? 0, 7));
}

export function oddsOf(sightings: Sightings, { bias, weights }: NeedModel): number {
  return Object.entries(weights).reduce((sum, [signal, weight]) => sum + weight * strengthOf(sightings, signal), bias);
}

export function needsFrom(sightings: Sightings, models: Record<Need, NeedModel>): Need[] {
  const holds = (need: Need): boolean => oddsOf(sightings, models[need]) > 0;
  const needs: Need[] = [];
  // A bundled script cannot run without a shell.
  if (holds("shell") || holds("scripts")) needs.push("shell");
  return [...needs, ...(["files", "network", "scripts"] as const).filter(holds)];
}
