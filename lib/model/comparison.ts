export const MIN_COMPARED = 2;
export const MAX_COMPARED = 4;

export interface ComparisonCell {
  text: string;
  /** A score over its maximum. */
  share?: number;
  tone?: "good" | "caution" | "bad" | "unknown";
  /** Set on each skill that no other beats by more than the scorer's error, unless that is all of them. */
  leads?: boolean;
}

export interface ComparisonRow {
  label: string;
  /** One for each skill, in the order given. */
  cells: ComparisonCell[];
  /** Every difference in this row is within the scorer's error. */
  tie?: boolean;
}

export interface ComparisonSection {
  title: string;
  rows: ComparisonRow[];
}

export interface Recommendation {
  outcome: "winner" | "tie" | "none";
  /** Positions of the winner, or of the skills that tie for first place. */
  picks: number[];
  headline: string;
  reasons: string[];
}

export interface Comparison {
  /** The skills' names, told apart where two are the same. */
  labels: string[];
  recommendation: Recommendation;
  sections: ComparisonSection[];
}
