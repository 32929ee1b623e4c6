import type { DescriptionTerms, Term } from "./description-terms";

/** Each runs from 0 to 1. */
export interface MatchFeatures {
  /** How many of one description's key words the other holds, for whichever is better covered. */
  containment: number;
  /** The same, with each word counted as often as it is used. */
  emphasis: number;
  /** A revision that rewords much tends to grow or shrink too. Siblings are cut to one length. */
  equalLength: number;
  /** Each opens with a word that it repeats and that the other never uses. */
  swappedSubject: number;
  /** The tested one opens with a product, language or format that it repeats and that the current one never names. */
  lostProduct: number;
  /** A word of the skill's own name is gone from the opening statement. */
  lostName: number;
}

function coverage(own: DescriptionTerms, other: DescriptionTerms, weigh: (term: Term) => number): number {
  const weightOf = (terms: Term[]): number => terms.reduce((sum, term) => sum + weigh(term), 0);
  const terms = [...own.all.values()];
  return terms.length === 0 ? 0 : weightOf(terms.filter((term) => other.all.has(term.stem))) / weightOf(terms);
}

/** The terms of `own`'s opening statement that `other` never uses, most repeated first. */
export function uniqueSubjects(own: DescriptionTerms, other: DescriptionTerms): Term[] {
  return own.opening.filter((term) => !other.all.has(term.stem)).sort((a, b) => b.count - a.count);
}

export function measureMatch(
  nameStems: Set<string>,
  tested: DescriptionTerms,
  current: DescriptionTerms,
): MatchFeatures {
  const bestCoverage = (weigh: (term: Term) => number): number =>
    Math.max(coverage(tested, current, weigh), coverage(current, tested, weigh));
  const dropped = uniqueSubjects(tested, current).filter((term) => term.count > 1);
  const added = uniqueSubjects(current, tested).filter((term) => term.count > 1);
  const currentOpening = new Set(current.opening.map((term) => term.stem));
  return {
    containment: bestCoverage(() => 1),
    emphasis: bestCoverage((term) => term.count),
    equalLength: Math.min(tested.all.size, current.all.size) / Math.max(tested.all.size, current.all.size, 1),
    swappedSubject: Number(dropped.length > 0 && added.length > 0),
    lostProduct: Number(dropped.some((term) => term.isName)),
    lostName: Number(tested.opening.some(({ stem }) => nameStems.has(stem) && !currentOpening.has(stem))),
  };
}
