import { stemOf, wordsOf, type DescriptionTerms, type Term } from "./description-terms";

/** Each runs from 0 to 1. */
export interface MatchFeatures {
  /** How much of one description's wording the other holds, for whichever is better covered. */
  containment: number;
  /** The same for the opening statements, averaged over both. */
  openingCoverage: number;
  /** Both lack something that the other is about: a replacement, where a revision only adds or trims. */
  swappedSubject: number;
  /** Both open with a product, language or format that the other never names. */
  swappedName: number;
  /** The share of the skill's name that the tested description holds and the current one has lost. */
  lostName: number;
}

function missingFrom(other: DescriptionTerms, terms: Iterable<Term>): Term[] {
  return [...terms].filter((term) => !other.all.has(term.stem));
}

function weightOf(terms: Iterable<Term>, weigh: (term: Term) => number): number {
  return [...terms].reduce((sum, term) => sum + weigh(term), 0);
}

function missingShare(other: DescriptionTerms, terms: Term[], weigh: (term: Term) => number): number {
  return terms.length === 0 ? 1 : weightOf(missingFrom(other, terms), weigh) / weightOf(terms, weigh);
}

/** What a description opens with and keeps coming back to is what it is about. */
function subjectWeight({ count, isName }: Term): number {
  return Math.min(count, 4) ** 2 * (isName ? 2 : 1);
}

/** The terms of `own`'s opening statement that `other` never uses, weightiest first. */
export function uniqueSubjects(own: DescriptionTerms, other: DescriptionTerms): Term[] {
  return missingFrom(other, own.opening).sort((a, b) => subjectWeight(b) - subjectWeight(a));
}

function lostNameShare(name: string, tested: DescriptionTerms, current: DescriptionTerms): number {
  const stems = wordsOf(name)
    .map(stemOf)
    .filter((stem) => tested.all.has(stem));
  return stems.length === 0 ? 0 : stems.filter((stem) => !current.all.has(stem)).length / stems.length;
}

export function measureMatch(name: string, tested: DescriptionTerms, current: DescriptionTerms): MatchFeatures {
  const bothWays = (measure: (own: DescriptionTerms, other: DescriptionTerms) => number): [number, number] => [
    measure(tested, current),
    measure(current, tested),
  ];
  const missing = bothWays((own, other) => missingShare(other, [...own.all.values()], (term) => term.count));
  const [testedOpening, currentOpening] = bothWays((own, other) => missingShare(other, own.opening, () => 1));
  const subjects = bothWays((own, other) => missingShare(other, own.opening, subjectWeight));
  const names = bothWays((own, other) => Number(missingFrom(other, own.opening).some((term) => term.isName)));
  return {
    containment: 1 - Math.min(...missing),
    openingCoverage: 1 - (testedOpening + currentOpening) / 2,
    swappedSubject: Math.min(...subjects),
    swappedName: Math.min(...names),
    lostName: lostNameShare(name, tested, current),
  };
}
