import { stemOf } from "@/lib/text/stems";
import { invitingSentences, wordUsesIn, type WordUse } from "./description-terms";
import { installedName } from "./find-duplicates";
import { mapInSteps, type Steps } from "./steps";

/** As much of a collection's row as tells what the skill is for. */
export interface DescribedSkill {
  name: string;
  digest: { description: string };
}

/** A description as weighted words (TF-IDF). */
export interface Profile<Skill = DescribedSkill> {
  skill: Skill;
  /** By stem. */
  words: Map<string, string>;
  /** By stem; the squares add up to 1. */
  weights: Map<string, number>;
  /** The stems that some other skill uses too, weightiest first. */
  sharedStems: string[];
  /** The products, languages and formats that both the skill's name and its description spell out. */
  subjects: string[];
  /** The installed names of the skills to which its description sends some requests. */
  handsOffTo: string[];
}

/** Unrelated skills that every collection is imagined to hold as well, so that a small one still has rare words. */
const IMAGINED_SKILLS = 30;
const NAME_BOOST = 1.5;
/** A sentence that this many descriptions share is a template's, and says nothing about any of them. */
const BOILERPLATE_USES = 5;
const HAND_OFF =
  /\b(?:use|see|prefer|try|consider|choose|(?:defer|belongs?|route|switch|off) to)\s+(?:the\s+)?[`'"/]?([\p{L}\p{N}_-]+)/giu;
/** Of the weight of the word that two descriptions share most. */
const NEGLIGIBLE_SHARE = 0.01;
const GENERIC_WEIGHT = 0.5;
/** Common in descriptions of any subject, which a small collection cannot show. */
const GENERIC_STEMS = new Set(
  `add agent ai all analyze application build check claude code create data ensure existing file generate handle identify
  implement improve manage new optimize pattern perform process project prompt run set setup system task tool update
  workflow write`
    .split(/\s+/)
    .map(stemOf),
);

export function* profileSkills<Skill extends DescribedSkill>(skills: Skill[]): Steps<Profile<Skill>[]> {
  const wordings = yield* ownSentences(skills);
  const read = yield* mapInSteps(wordings, (wording) => ({ ...wording, terms: wordUsesIn(wording.sentences) }));
  const usage = new Map<string, number>();
  const properLeads = new Map<string, number>();
  for (const { terms } of read) {
    for (const [stem, { properLead }] of terms) {
      increase(usage, stem, 1);
      increase(properLeads, stem, properLead);
    }
    yield;
  }
  const isProper = (stem: string): boolean => (properLeads.get(stem) ?? 0) > 0;
  // A word that only a pair shares is as telling as one that is unique.
  const rarity = (stem: string): number =>
    Math.log((skills.length + IMAGINED_SKILLS) / Math.max(usage.get(stem) ?? 0, 2)) *
    (GENERIC_STEMS.has(stem) ? GENERIC_WEIGHT : 1);

  return yield* mapInSteps(read, ({ skill, terms, handsOffTo }) => {
    const nameStems = [...wordUsesIn([skill.name]).keys()];
    const weights = unitWeights(terms, (stem) => rarity(stem) * (nameStems.includes(stem) ? NAME_BOOST : 1));
    return {
      skill,
      words: new Map([...terms].map(([stem, { word }]) => [stem, isProper(stem) ? word : word.toLowerCase()])),
      weights,
      sharedStems: [...weights.keys()].filter((stem) => (usage.get(stem) ?? 0) > 1),
      // By prefix, as names run words together: "springboot" for Spring Boot, "golang" for Go.
      subjects: [...terms.keys()].filter((stem) => isProper(stem) && nameStems.some((part) => part.startsWith(stem))),
      handsOffTo,
    };
  });
}

function increase(counts: Map<string, number>, key: string, by: number): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}

/** What each description claims for itself: without exclusions, hand-offs to other skills and boilerplate. */
function* ownSentences<Skill extends DescribedSkill>(
  skills: Skill[],
): Steps<{ skill: Skill; sentences: string[]; handsOffTo: string[] }[]> {
  const names = new Set(skills.map(({ name }) => installedName(name)));
  const uses = new Map<string, number>();
  const split = yield* mapInSteps(skills, (skill) => {
    const ownName = installedName(skill.name);
    const othersNamedIn = (text: string): string[] =>
      Array.from(text.matchAll(HAND_OFF), ([, name = ""]) => installedName(name)).filter(
        (name) => name !== ownName && names.has(name),
      );
    // The opening sentence is about the skill itself, even where one of its words is another skill's name.
    const sentences = invitingSentences(skill.digest.description).filter(
      (sentence, position) => position === 0 || othersNamedIn(sentence).length === 0,
    );
    for (const sentence of new Set(sentences)) increase(uses, sentence, 1);
    return { skill, sentences, handsOffTo: othersNamedIn(skill.digest.description) };
  });
  return split.map((wording) => {
    const own = wording.sentences.filter((sentence) => (uses.get(sentence) ?? 0) < BOILERPLATE_USES);
    return own.length > 0 ? { ...wording, sentences: own } : wording;
  });
}

function unitWeights(terms: Map<string, WordUse>, worthOf: (stem: string) => number): Map<string, number> {
  const weighted = [...terms]
    .map(([stem, { count }]) => ({ stem, weight: (1 + Math.log(count)) * worthOf(stem) }))
    .sort((a, b) => b.weight - a.weight);
  const length = Math.hypot(...weighted.map(({ weight }) => weight));
  return new Map(weighted.map(({ stem, weight }) => [stem, weight / length]));
}

export function cosine(first: Profile, second: Profile): number {
  let sum = 0;
  for (const stem of first.sharedStems) sum += product(stem, first, second);
  return sum;
}

/** The words that make two descriptions alike, weightiest first, without those that nearly every skill uses. */
export function sharedWords(first: Profile, second: Profile): string[] {
  const shared = [...first.words]
    .map(([stem, word]) => ({ word, weight: product(stem, first, second) }))
    .sort((a, b) => b.weight - a.weight);
  const floor = NEGLIGIBLE_SHARE * (shared[0]?.weight ?? 0);
  return shared.filter(({ weight }) => weight > floor).map(({ word }) => word);
}

function product(stem: string, first: Profile, second: Profile): number {
  const weight = second.weights.get(stem);
  return weight === undefined ? 0 : weight * (first.weights.get(stem) ?? 0);
}
