import type { Features } from "./features";

export interface TriggerWeights {
  base: number;
  points: Features;
}

/** Fitted by `npm run bench:triggers -- <corpus> --fit`. */
export const WEIGHTS: TriggerWeights = {
  base: 1.5,
  points: {
    routed: 0.6,
    rejected: 1.4,
    subject: 2.3,
    conditions: 0.3,
    phrases: 0.4,
    names: 0.4,
    exclusions: 0.6,
    focus: 0,
    hasWhen: 1.5,
    nameTerms: 0.7,
  },
};
