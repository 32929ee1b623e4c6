import type { DescriptionTerms, KeyWord } from "./description-terms";

/** Each runs from 0 to about 1. */
export interface MatchFeatures {
  /** The share of one description's key words, repeats included, that the other holds, for whichever is better covered. */
  containment: number;
  /** How many key words they share, on a log scale. Two short descriptions can share most of theirs by chance. */
  sharedWords: number;
  /** The share of the current description's first key words that come early in the tested one. */
  sharedLead: number;
  /** A revision that rewords much tends to grow or shrink too. Siblings are cut to one length. */
  equalLength: number;
  /** Each repeats a word that the other never uses. */
  swappedSubject: number;
  /** The tested one opens with a product, language or format that it repeats and that the current one never names. */
  lostProduct: number;
  /** How far a word of the skill's name has fallen from the front of the description. */
  fadedName: number;
}

const LEAD_TERMS = 6;
/** This far down a description, a word counts half as much as the first. */
const HALF_PROMINENCE_AT = 10;
/** A word that is used this often is plainly the subject. */
const SUBJECT_COUNT = 5;
const MANY_SHARED_WORDS = 50;

function shareOf<Item>(items: Item[], isCounted: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(isCounted).length / items.length;
}

function coverage(own: DescriptionTerms, other: DescriptionTerms): number {
  let [covered, total] = [0, 0];
  for (const { stem, count } of own.all.values()) {
    covered += Math.min(count, other.all.get(stem)?.count ?? 0);
    total += count;
  }
  return total === 0 ? 0 : covered / total;
}

function ownSubject(own: DescriptionTerms, other: DescriptionTerms): number {
  const counts = [...own.all.values()].filter(({ stem }) => !other.all.has(stem)).map(({ count }) => count);
  return (Math.min(Math.max(1, ...counts), SUBJECT_COUNT) - 1) / (SUBJECT_COUNT - 1);
}

function prominence(stem: string, stems: string[]): number {
  return stems.includes(stem) ? 1 / (1 + stems.indexOf(stem) / HALF_PROMINENCE_AT) : 0;
}

/** The terms of `own`'s opening statement that `other` never uses, most repeated first. */
export function uniqueSubjects(own: DescriptionTerms, other: DescriptionTerms): KeyWord[] {
  return own.opening.filter((term) => !other.all.has(term.stem)).sort((a, b) => b.count - a.count);
}

export function measureMatch(
  nameStems: Set<string>,
  tested: DescriptionTerms,
  current: DescriptionTerms,
): MatchFeatures {
  const [before, after, name] = [[...tested.all.keys()], [...current.all.keys()], [...nameStems]];
  const isInCurrent = (stem: string): boolean => current.all.has(stem);
  const testedLead = before.slice(0, LEAD_TERMS * 2);
  return {
    containment: Math.max(coverage(tested, current), coverage(current, tested)),
    sharedWords: Math.log1p(before.filter(isInCurrent).length) / Math.log1p(MANY_SHARED_WORDS),
    sharedLead: shareOf(after.slice(0, LEAD_TERMS), (stem) => testedLead.includes(stem)),
    equalLength: Math.min(before.length, after.length) / Math.max(before.length, after.length, 1),
    swappedSubject: Math.min(ownSubject(tested, current), ownSubject(current, tested)),
    lostProduct: Number(uniqueSubjects(tested, current).some((term) => term.count > 1 && term.isName)),
    fadedName: Math.max(0, ...name.map((stem) => prominence(stem, before) - prominence(stem, after))),
  };
}
