import type { MatchFeatures } from "./match-features";

/** Two descriptions are near when the weighted sum of their features is above zero. */
export type MatchWeights = Record<keyof MatchFeatures | "bias", number>;

/** Fitted by `npm run bench:match`, which prints them. */
export const MATCH_WEIGHTS: MatchWeights = {
  bias: -2.07,
  containment: 3.47,
  emphasis: 4.07,
  equalLength: -1.88,
  swappedSubject: -1.03,
  lostProduct: -3.47,
  lostName: -1.19,
};
