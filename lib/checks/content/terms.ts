import type { Language } from "./language";
import { canNameSomething } from "./words";

/** A word with its inflections. One skill has one object for each, so facts about terms are kept in arrays by `id`. */
export interface VocabularyTerm {
  id: number;
  stem: string;
  isGrammar: boolean;
  /** It fits advice on any subject. */
  isHollow: boolean;
  /** It could name part of a subject. */
  isName: boolean;
  /** The index of the last statement that uses it, or -1. */
  lastUse: number;
}

/** The terms of one skill. Each distinct word is stemmed and looked up once. */
export interface Vocabulary {
  /** By `id`. */
  terms: VocabularyTerm[];
  termOf: (word: string) => VocabularyTerm;
}

export function createVocabulary(language: Language): Vocabulary {
  const terms: VocabularyTerm[] = [];
  const byWord = new Map<string, VocabularyTerm>();
  const byStem = new Map<string, VocabularyTerm>();
  const learn = (word: string): VocabularyTerm => {
    const stem = language.stemOf(word);
    let term = byStem.get(stem);
    if (!term) {
      const isGrammar = language.grammarStems.has(stem);
      const isHollow = language.hollowStems.has(stem);
      term = {
        id: terms.length,
        stem,
        isGrammar,
        isHollow,
        isName: !isGrammar && !isHollow && canNameSomething(stem),
        lastUse: -1,
      };
      terms.push(term);
      byStem.set(stem, term);
    }
    byWord.set(word, term);
    return term;
  };
  return { terms, termOf: (word) => byWord.get(word) ?? learn(word) };
}

/** `code` must be in lower case. A compound name is kept whole. */
export function identifiersIn(code: string): string[] {
  return code.match(/[a-z][a-z_-]{2,60}/g) ?? [];
}

export function rarityOfAll(terms: VocabularyTerm[], rarities: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < terms.length; at++) sum += rarities[(terms[at] as VocabularyTerm).id] as number;
  return sum;
}
