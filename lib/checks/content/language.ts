import { chinese, japanese, korean } from "./languages/east-asian";
import { english } from "./languages/english";
import { french, german, portuguese, russian, spanish } from "./languages/european";
import type { Cue, Phrasebook } from "./languages/phrasebook";
import { stemOf } from "./words";

/**
 * How much of a text the signals can read: every word of English, the set phrases of a language that has a
 * phrasebook, and only the form of any other.
 */
export const READING_DEPTHS = ["form", "phrases", "words"] as const;
export type ReadingDepth = (typeof READING_DEPTHS)[number];

export interface Language {
  /** Null when the language has no phrasebook. */
  name: string | null;
  depth: ReadingDepth;
  usesLatinScript: boolean;
  /** `text` must be normalised. English phrases count in every language, as authors mix them in. */
  says(cue: Cue, text: string): boolean;
  grammarStems: ReadonlySet<string>;
  hollowStems: ReadonlySet<string>;
}

const SPACED = [english, spanish, portuguese, french, german, russian];
const GRAMMAR = new Map(SPACED.map((book) => [book, new Set(book.grammarWords.split(/\s+/))]));

/** Skills in other languages keep many English terms, so a modest share of another script decides. */
const SCRIPT_SHARE = 0.2;
/** Of a sample's distinct words. Related languages share some, as Italian does with Spanish, and stay below this. */
const GRAMMAR_SHARE = 0.06;
const ENGLISH_GRAMMAR_SHARE = 0.035;
const SAMPLE_WORDS = 400;
const ENOUGH_WORDS = 40;

function patternOf(book: Phrasebook, cue: Cue): RegExp {
  const phrases = book.cues[cue];
  if (book === english) return new RegExp(String.raw`\b(?:${phrases})\b`);
  return new RegExp(book.unspaced ? phrases : String.raw`(?<!\p{L})(?:${phrases})(?:(?<=')|(?!\p{L}))`, "u");
}

function createLanguage(book: Phrasebook | null): Language {
  const books = book && book !== english ? [book, english] : [english];
  const patterns = new Map<Cue, [RegExp, RegExp | null]>();
  const stems = (list: "grammarWords" | "hollowWords"): Set<string> =>
    new Set(books.flatMap((each) => each[list].split(/\s+/).map(stemOf)));
  return {
    name: book?.name ?? null,
    depth: book === english ? "words" : book ? "phrases" : "form",
    usesLatinScript: !book || /^[a-z]/.test(book.grammarWords),
    says(cue, text) {
      let compiled = patterns.get(cue);
      if (!compiled) {
        compiled = [patternOf(english, cue), book && book !== english ? patternOf(book, cue) : null];
        patterns.set(cue, compiled);
      }
      return compiled[0].test(text) || (compiled[1]?.test(text) ?? false);
    },
    grammarStems: stems("grammarWords"),
    hollowStems: stems("hollowWords"),
  };
}

function phrasebookFor(words: string[]): Phrasebook | null {
  const foreign = words.filter((word) => word.charCodeAt(0) >= 0x370);
  const shareOf = (script: RegExp): number => foreign.filter((word) => script.test(word)).length / words.length;
  const usesOtherScript = foreign.length > words.length * SCRIPT_SHARE;
  if (usesOtherScript) {
    if (shareOf(/[\u3040-\u30ff]/) > SCRIPT_SHARE / 2) return japanese;
    if (shareOf(/[\u3400-\u9fff]/) > SCRIPT_SHARE / 2) return chinese;
    if (shareOf(/[\uac00-\ud7af]/) > SCRIPT_SHARE / 2) return korean;
    return shareOf(/[\u0400-\u04ff]/) > SCRIPT_SHARE / 2 ? russian : null;
  }
  const step = Math.ceil(words.length / SAMPLE_WORDS);
  const distinct = [...new Set(words.filter((_, index) => index % step === 0))];
  let best = { book: english, hits: 0 };
  for (const [book, grammar] of GRAMMAR) {
    const hits = distinct.filter((word) => grammar.has(word)).length;
    if (hits > best.hits) best = { book, hits };
  }
  const needed = distinct.length * (best.book === english ? ENGLISH_GRAMMAR_SHARE : GRAMMAR_SHARE);
  if (best.hits >= needed) return best.book;
  return distinct.length < ENOUGH_WORDS ? english : null;
}

const languages = new Map<Phrasebook | null, Language>();

export function detectLanguage(words: string[]): Language {
  const book = phrasebookFor(words);
  let language = languages.get(book);
  if (!language) languages.set(book, (language = createLanguage(book)));
  return language;
}
