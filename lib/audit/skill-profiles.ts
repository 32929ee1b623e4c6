import { createTermReader, type Term } from "./description-terms";

/** A description as weighted words (TF-IDF). */
export interface Profile<Skill> {
  skill: Skill;
  terms: Map<string, Term>;
  /** By stem; the squares add up to 1. */
  weights: Map<string, number>;
  /** The stems that some other skill uses too, weightiest first. */
  sharedStems: string[];
  /** The products, languages and formats that both the skill's name and its description spell out. */
  subjects: string[];
}

/** Unrelated skills that every collection is imagined to hold as well, so that a small one still has rare words. */
const IMAGINED_SKILLS = 30;
const NAME_BOOST = 1.5;

export function profileSkills<Skill>(
  skills: Skill[],
  wordingOf: (skill: Skill) => { name: string; description: string },
): Profile<Skill>[] {
  const readTerms = createTermReader();
  const usage = new Map<string, number>();
  const read = skills.map((skill) => {
    const { name, description } = wordingOf(skill);
    const terms = readTerms(description);
    for (const stem of terms.keys()) usage.set(stem, (usage.get(stem) ?? 0) + 1);
    return { skill, terms, nameTerms: readTerms(name) };
  });
  // A word that only a pair shares is as telling as one that is unique.
  const rarity = (stem: string): number =>
    Math.log((skills.length + IMAGINED_SKILLS) / Math.max(usage.get(stem) ?? 0, 2));

  return read.map(({ skill, terms, nameTerms }) => {
    const weighted = [...terms]
      .map(([stem, { count }]): [string, number] => [
        stem,
        (1 + Math.log(count)) * rarity(stem) * (nameTerms.has(stem) ? NAME_BOOST : 1),
      ])
      .sort((a, b) => b[1] - a[1]);
    const length = Math.hypot(...weighted.map(([, weight]) => weight));
    return {
      skill,
      terms,
      weights: new Map(weighted.map(([stem, weight]) => [stem, weight / length])),
      sharedStems: weighted.map(([stem]) => stem).filter((stem) => (usage.get(stem) ?? 0) > 1),
      subjects: [...nameTerms.keys()].filter((stem) => terms.get(stem)?.isProper),
    };
  });
}

export function cosine(first: Profile<unknown>, second: Profile<unknown>): number {
  let sum = 0;
  for (const stem of first.sharedStems) sum += product(stem, first, second);
  return sum;
}

/** The words that make two descriptions alike, weightiest first. */
export function sharedWords(first: Profile<unknown>, second: Profile<unknown>): string[] {
  return [...first.terms]
    .filter(([stem]) => second.weights.has(stem))
    .sort(([a], [b]) => product(b, first, second) - product(a, first, second))
    .map(([, { word, isProper }]) => (isProper ? word : word.toLowerCase()));
}

function product(stem: string, first: Profile<unknown>, second: Profile<unknown>): number {
  const weight = second.weights.get(stem);
  return weight === undefined ? 0 : weight * (first.weights.get(stem) ?? 0);
}
