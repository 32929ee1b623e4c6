import { EVERYDAY_WORDS, FILLER_WORDS, FUNCTION_WORDS } from "@/lib/text/common-words";
import { topicStemOf } from "@/lib/text/stems";
import { isUnspaced, normalise, wordsOf } from "@/lib/text/words";

const IGNORED = new Set([...Object.values(FUNCTION_WORDS).flat(), ...FILLER_WORDS]);
/** Small numbers, and hiragana alone, which spells Japanese grammar and not its subject matter. */
const NO_SUBJECT = /^(?:\d{1,3}|[\u3040-\u309f]+)$/;

export function plainWordsOf(text: string): string[] {
  return wordsOf(normalise(text.normalize("NFKC")));
}

/** The term by which a word routes a prompt; none for a word that says nothing of a subject. */
export function termsOfWord(word: string): string[] {
  const isEmpty = word.length < 2 || IGNORED.has(word.replace(/(?:n't|'[a-z]{1,2})$/, "")) || NO_SUBJECT.test(word);
  return isEmpty ? [] : [topicStemOf(word)];
}

export function termsOf(text: string): Set<string> {
  return new Set(plainWordsOf(text).flatMap(termsOfWord));
}

const EVERYDAY = termsOf(EVERYDAY_WORDS.join(" "));

export function isDistinctive(term: string): boolean {
  return !EVERYDAY.has(term);
}

/** Fewer function words than this share are chance. */
const FUNCTION_WORD_SHARE = 0.1;
const LANGUAGES = Object.entries(FUNCTION_WORDS).map(([language, words]) => ({
  language,
  words: new Set(language === "english" ? [...words, ...FILLER_WORDS.filter((word) => !isUnspaced(word))] : words),
}));

/** Only good enough to tell whether two texts could share words. Null when the text gives too little away. */
export function languageOf(text: string): string | null {
  const words = plainWordsOf(text);
  const unspaced = words.filter(isUnspaced).length;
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
