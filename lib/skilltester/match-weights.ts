import type { MatchFeatures } from "./match-features";

/** Two descriptions are near when the weighted sum of their features is above zero. */
export type MatchWeights = Record<keyof MatchFeatures | "bias", number>;

/** Fitted by `npm run bench:match`, which prints them. */
export const MATCH_WEIGHTS: MatchWeights = {
  bias: -2.86,
  containment: 3.99,
  sharedWords: 4.84,
  sharedLead: 1.73,
  equalLength: -2.54,
  swappedSubject: -3.23,
  lostProduct: -4.0,
  fadedName: -1.43,
};
