import type { MatchFeatures } from "./match-features";

/** Two descriptions are near when the weighted sum of their features is above zero. */
export type MatchWeights = Record<keyof MatchFeatures | "bias", number>;

/** Fitted by `npm run bench:match`, which prints them. */
export const MATCH_WEIGHTS: MatchWeights = {
  bias: -2.95,
  containment: 3.93,
  sharedWords: 4.75,
  sharedLead: 1.84,
  equalLength: -2.35,
  swappedSubject: -3.48,
  lostProduct: -3.93,
  fadedName: -1.53,
};
