import { EVERYDAY_WORDS, FILLER_WORDS, FUNCTION_WORDS } from "@/lib/text/common-words";

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const UNSPACED_START = new RegExp(`^[${UNSPACED}]`, "u");
const ASCII_WORD = /[a-z0-9]+/g;
const ANY_WORD = new RegExp(`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}]){1,60}`, "gu");
/** Cutting words to their start is a stemmer for every language that inflects at the end. */
const STEM_LENGTH = 6;

/** Whether the text starts in a script whose words are matched as pairs of characters. */
export function isUnspaced(text: string): boolean {
  return text.charCodeAt(0) > 0xe00 && UNSPACED_START.test(text);
}

/** Words in lower case. A run of Chinese, Japanese, Korean or Thai counts as one. */
export function wordsOf(text: string): string[] {
  if (!/[\u00c0-\u1fff\u3040-\ud7ff\uf900-\uffdc]/.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  return text.normalize("NFKC").toLowerCase().match(ANY_WORD) ?? [];
}

function stemOf(word: string): string {
  if (word.length <= 3) return word;
  if (word.length >= STEM_LENGTH + 4) return word.slice(0, STEM_LENGTH);
  const singular = word.replace(/ies$/, "y").replace(/([^s])s$/, "$1");
  const base = singular.replace(/^(.{3,}?)(?:ing|ed|e)$/, "$1");
  return base.replace(/([gmnpt])\1$/, "$1").slice(0, STEM_LENGTH);
}

const IGNORED = new Set([...Object.values(FUNCTION_WORDS).flat(), ...FILLER_WORDS]);

function pairsOf(run: string): string[] {
  const pairs = Array.from({ length: run.length - 1 }, (_, index) => run.slice(index, index + 2));
  // Hiragana alone spells Japanese grammar, not its subject matter.
  return pairs.filter(
    (pair) => !IGNORED.has(pair) && !/^[\u3040-\u309f]+$|[的了和与或是在当时をはがのにで]/.test(pair),
  );
}

/** The terms of one word: none for a word that says nothing of a subject. */
export function termsOfWord(word: string): string[] {
  if (isUnspaced(word)) return pairsOf(word);
  return word.length < 2 || IGNORED.has(word) || /^\d{1,3}$/.test(word) ? [] : [stemOf(word)];
}

export function termsOf(text: string): Set<string> {
  return new Set(wordsOf(text).flatMap(termsOfWord));
}

const EVERYDAY = termsOf(EVERYDAY_WORDS.join(" "));

export function isDistinctive(term: string): boolean {
  return !EVERYDAY.has(term);
}

/** A count of terms that is comparable across scripts: overlapping pairs make about two terms of each word. */
export function wordCountOf(terms: Iterable<string>): number {
  let count = 0;
  for (const term of terms) count += isUnspaced(term) ? 0.6 : 1;
  return count;
}

/** The text's length in words, filler and repeats included. */
export function lengthOf(text: string): number {
  return wordsOf(text).reduce((length, word) => length + (isUnspaced(word) ? word.length / 2 : 1), 0);
}

/** Fewer function words than this share are chance. */
const FUNCTION_WORD_SHARE = 0.1;
const LANGUAGES = Object.entries(FUNCTION_WORDS).map(([language, words]) => ({
  language,
  words: new Set(language === "english" ? [...words, ...FILLER_WORDS.filter((word) => !isUnspaced(word))] : words),
}));

/** Only good enough to tell whether two texts could share words. Null when the text gives too little away. */
export function languageOf(text: string): string | null {
  const words = wordsOf(text);
  const unspaced = lengthOf(words.filter(isUnspaced).join(" "));
  const otherAlphabet = words.filter((word) => word.charCodeAt(0) >= 0x370 && !isUnspaced(word)).length;
  const counts = [
    // About a third of a spaced language's words are function words.
    { language: "unspaced", count: unspaced / 3 },
    { language: "other-alphabet", count: otherAlphabet },
    ...LANGUAGES.map(({ language, words: known }) => ({
      language,
      count: words.filter((word) => known.has(word)).length,
    })),
  ];
  const best = counts.reduce((left, right) => (right.count > left.count ? right : left));
  if (best.count >= Math.max(2, words.length * FUNCTION_WORD_SHARE)) return best.language;
  return words.filter((word) => /[\u00c0-\u024f\u1e00-\u1eff]/.test(word)).length >= 3 ? "unknown" : null;
}
