import { TRIGGERS_MAX } from "@/lib/model/trigger-scale";
import { FEATURE_IDS, type Features } from "./features";

export interface TriggerWeights {
  base: number;
  /** What each feature is worth at its best. */
  points: Features;
}

export function pointsFor(features: Features, { base, points }: TriggerWeights): number {
  const sum = FEATURE_IDS.reduce((total, id) => total + points[id] * features[id], base);
  return Math.min(TRIGGERS_MAX, Math.max(0, sum));
}
