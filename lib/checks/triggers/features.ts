import { namesAnotherSubject } from "../content/empty-wording";
import { sumOf } from "../content/scale";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { Body } from "./body";
import { readDescription } from "./description";
import { relevanceTo } from "./relevance";
import { termsOf } from "./terms";
import type { Trial } from "./trial";

/** Each runs from 0 to 1, and more is better. `advice` is for the author of a description that falls short on it. */
export const FEATURES = {
  covered: { advice: "Put the words that the body keeps using into the description." },
  rejected: { advice: "Remove the words that draw in unrelated requests." },
  substance: { advice: "Say what the skill does, in the words that its body uses." },
  situations: { advice: 'List the concrete situations to load it in, after "Use when".' },
  anchored: { advice: "Name the skill's subject in each situation, so that none could fit another skill." },
  userWords: { advice: "Say what a user would ask or mention." },
  rareTerms: { advice: "Use the field's own terms, which no other skill would." },
  exclusions: { advice: "Say which neighbouring requests it is not for." },
  unpadded: { advice: "Cut the sentences that say nothing about this skill." },
  bounded: { advice: "Drop the claim to every request." },
  automatic: { advice: "If it should load only by name, set disable-model-invocation instead of saying so." },
};
type FeatureId = keyof typeof FEATURES;
export type Features = Record<FeatureId, number>;
export const FEATURE_IDS = Object.keys(FEATURES) as FeatureId[];

/** What a sound description has. These stand in where the body cannot confirm a description. */
const TYPICAL = { covered: 0.8, anchored: 0.4 };
const LEADING_KEYWORDS = 12;
const ENOUGH = { situations: 8, rareTerms: 12 };

const CLAUSE_BREAK = /[,;，、；。/或]|\. | (?:or|and|o|y|ou|e|et|oder|und|или|и|또는) |または|나 |」「/;
const USER_SPEAKS =
  /\b(?:mention\w*|says?|asks?|asked|pid[ae]|mencion\w+|diga|pedir|peça|demande|fragt|bittet|sagt|erwähnt|chiede|vraagt)\b|просит|упомина|говорит|说|說|提到|提及|要求|询问|请求|頼まれ|依頼|言われ|요청|언급/i;

/** The share of the body's leading keywords, by weight, that the name or description holds. */
function coverageOf({ keywords }: Body, offered: Set<string>): number {
  const leading = keywords.slice(0, LEADING_KEYWORDS);
  const held = leading.filter(({ word }) => [...termsOf(word)].some((term) => offered.has(term)));
  return sumOf(held, ({ weight }) => weight) / (sumOf(leading, ({ weight }) => weight) || 1);
}

/** Rises fast at first and stops at `enough`, so that piling on more gains nothing. */
function saturating(count: number, enough: number): number {
  return Math.min(1, Math.log1p(count) / Math.log1p(enough));
}

interface Clause {
  text: string;
  terms: string[];
  /** It adds a term that tells this skill from others. */
  counts: boolean;
}

function clausesOf(text: string, isTelling: (term: string) => boolean): Clause[] {
  const seen = new Set<string>();
  return text
    .split(CLAUSE_BREAK)
    .filter((clause) => /\p{L}/u.test(clause))
    .map((clause) => {
      const terms = Array.from(termsOf(clause));
      const counts = terms.some((term) => isTelling(term) && !seen.has(term));
      for (const term of terms) seen.add(term);
      return { text: clause, terms, counts };
    });
}

export function measureFeatures(skill: ParsedSkill, trial: Trial): Features {
  const { unrelated, body, isComparable } = trial;
  const { isAnchor, isTelling, isRare, isPadding } = relevanceTo(skill.name, trial);
  const description = readDescription(skill.description, isPadding);
  const terms = Array.from(termsOf(description.offer)).filter(isTelling);
  const clauses = clausesOf(description.conditions, isTelling);
  const situations = clauses.filter(({ counts }) => counts);
  const anchored = situations.filter((clause) => clause.terms.some(isAnchor)).length / (situations.length + 1);
  const firstSpeech = clauses.findIndex(({ text }) => USER_SPEAKS.test(text));

  return {
    covered: isComparable ? coverageOf(body, termsOf(`${skill.name} ${description.offer}`)) : TYPICAL.covered,
    rejected: 1 - unrelated.filter(({ winner }) => winner === skill.name).length / (unrelated.length || 1),
    substance: Number(terms.length > 0),
    situations: saturating(situations.length, ENOUGH.situations),
    anchored: isComparable || situations.length === 0 ? anchored : Math.max(anchored, TYPICAL.anchored),
    userWords: Number(firstSpeech !== -1 && clauses.slice(firstSpeech).some(({ counts }) => counts)),
    rareTerms: saturating(terms.filter(isRare).length, ENOUGH.rareTerms),
    exclusions: Number(terms.length > 0 && namesAnotherSubject(description.exclusions, skill.name)),
    unpadded: 1 - description.padding,
    bounded: Number(!description.claimsEverything),
    automatic: Number(!description.waitsForName),
  };
}
