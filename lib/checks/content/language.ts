import { openingOf, stemOf as englishStemOf } from "@/lib/text/stems";
import type { Search } from "../search";
import { arabic, hindi, indonesian, turkish, vietnamese } from "./languages/asian";
import { chinese, japanese, korean } from "./languages/east-asian";
import { english } from "./languages/english";
import { dutch, german } from "./languages/germanic";
import type { Cue, Phrasebook } from "./languages/phrasebook";
import { french, italian, portuguese, spanish } from "./languages/romance";
import { polish, russian, ukrainian } from "./languages/slavic";
import { sumOf } from "./scale";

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
  /** How many English words one of its words stands for. */
  wordWorth: number;
  stemOf: (word: string) => string;
  /** `text` must be normalised. English phrases count in every language, as authors mix them in. */
  says(cue: Cue, text: string): boolean;
  /** Where in the text it first says so, or -1. */
  find(cue: Cue, text: string): number;
  /** The indexes of the searched texts that `says` holds for, some of them twice. */
  saying(cue: Cue, search: Search): number[];
  grammarStems: ReadonlySet<string>;
  hollowStems: ReadonlySet<string>;
}

const LATIN = [english, spanish, portuguese, french, italian, german, dutch, polish, turkish, vietnamese, indonesian];
const OTHER_ALPHABETS = [russian, ukrainian, arabic, hindi];

/** Skills in other languages keep many English terms, so a modest share of another script decides. */
const SCRIPT_SHARE = 0.2;
/** Of a sample's distinct words. Related languages share some, and most stay below this. */
const GRAMMAR_SHARE = 0.06;
const ENGLISH_GRAMMAR_SHARE = 0.035;
/** Nearly every skill is settled by these, which spares a count for each language. */
const SURELY_ENGLISH = new Set("the and with when that this from you your not are use for".split(" "));
const PLAIN_ENGLISH_SHARE = 0.07;
const SAMPLE_WORDS = 400;
const ENOUGH_WORDS = 40;
/** English spends more words than most languages, on articles and prepositions. */
const UNKNOWN_WORD_WORTH = 1.3;

function patternOf(book: Phrasebook, cue: Cue): RegExp {
  const phrases = book.cues[cue];
  if (book === english) return new RegExp(String.raw`\b(?:${phrases})\b`, "gm");
  return new RegExp(book.unspaced ? phrases : String.raw`(?<!\p{L})(?:${phrases})(?:(?<=')|(?!\p{L}))`, "gmu");
}

function createLanguage(book: Phrasebook | null): Language {
  const books = book && book !== english ? [book, english] : [english];
  const stemOf = book === english || book?.unspaced ? englishStemOf : openingOf;
  const patterns: Partial<Record<Cue, RegExp[]>> = {};
  const patternsOf = (cue: Cue): RegExp[] => (patterns[cue] ??= books.map((each) => patternOf(each, cue)));
  const stems = (list: "grammarWords" | "hollowWords"): Set<string> =>
    new Set(books.flatMap((each) => each[list].split(/\s+/).map(stemOf)));
  return {
    name: book?.name ?? null,
    depth: book === english ? "words" : book ? "phrases" : "form",
    usesLatinScript: !book || LATIN.includes(book),
    wordWorth: book ? (book.wordWorth ?? 1) : UNKNOWN_WORD_WORTH,
    stemOf,
    says: (cue, text) => patternsOf(cue).some((pattern) => text.search(pattern) !== -1),
    find(cue, text) {
      const starts = patternsOf(cue).map((pattern) => text.search(pattern));
      return starts.filter((start) => start !== -1).sort((left, right) => left - right)[0] ?? -1;
    },
    saying: (cue, search) => ([] as number[]).concat(...patternsOf(cue).map(search)),
    grammarStems: stems("grammarWords"),
    hollowStems: stems("hollowWords"),
  };
}

const speakers = new Map<string, Phrasebook[]>();
for (const book of [...LATIN, ...OTHER_ALPHABETS]) {
  for (const word of book.grammarWords.split(/\s+/)) speakers.set(word, [...(speakers.get(word) ?? []), book]);
}

function bestAmong(books: Phrasebook[], distinct: Set<string>): Phrasebook | null {
  const hits = new Map<Phrasebook, number>();
  for (const word of distinct) for (const book of speakers.get(word) ?? []) hits.set(book, (hits.get(book) ?? 0) + 1);
  const accented = [...distinct].filter((word) => /[^ -~]/.test(word));
  for (const book of accented.length > 0 ? books : []) {
    hits.set(book, (hits.get(book) ?? 0) + accented.filter((word) => book.letters?.test(word)).length / 2);
  }
  const best = books.reduce((left, right) => ((hits.get(right) ?? 0) > (hits.get(left) ?? 0) ? right : left));
  const needed = distinct.size * (best === english ? ENGLISH_GRAMMAR_SHARE : GRAMMAR_SHARE);
  return (hits.get(best) ?? 0) >= needed ? best : null;
}

function isPlainlyEnglish(words: string[]): boolean {
  return words.filter((word) => SURELY_ENGLISH.has(word)).length > words.length * PLAIN_ENGLISH_SHARE;
}

function phrasebookFor(words: string[]): Phrasebook | null {
  const foreign = words.filter((word) => word.charCodeAt(0) >= 0x370 && word.charCodeAt(0) >> 8 !== 0x1e);
  if (foreign.length <= words.length * SCRIPT_SHARE) {
    if (isPlainlyEnglish(words)) return english;
    const distinct = new Set(words);
    return bestAmong(LATIN, distinct) ?? (distinct.size < ENOUGH_WORDS ? english : null);
  }
  const isIn = (script: RegExp): boolean =>
    foreign.filter((word) => script.test(word)).length > (words.length * SCRIPT_SHARE) / 2;
  if (isIn(/[\u3040-\u30ff]/)) return japanese;
  if (isIn(/[\u3400-\u9fff]/)) return chinese;
  return isIn(/[\uac00-\ud7af]/) ? korean : bestAmong(OTHER_ALPHABETS, new Set(foreign));
}

/** Evenly spaced words from all over the text. */
function sampleOf(texts: { words: string[] }[]): string[] {
  const step = Math.ceil(sumOf(texts, ({ words }) => words.length) / SAMPLE_WORDS);
  const sample: string[] = [];
  let next = 0;
  for (const { words } of texts) {
    for (; next < words.length; next += step) sample.push(words[next] as string);
    next -= words.length;
  }
  return sample;
}

const languages = new Map<Phrasebook | null, Language>();

export function detectLanguage(texts: { words: string[] }[]): Language {
  const book = phrasebookFor(sampleOf(texts));
  let language = languages.get(book);
  if (!language) languages.set(book, (language = createLanguage(book)));
  return language;
}
