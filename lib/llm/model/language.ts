import type { SkillbentoError } from "@/lib/model/errors";
import { normalise, wordsOf } from "@/lib/text/words";
import { modelFailure } from "./failure";

/** Shorter words turn up in noise by chance. Bytes, so that one Chinese character is a word. */
const SHORTEST_WORD_BYTES = 3;
/** Real replies share many of their words with the question. Noise shares next to none. */
const LEAST_SHARE_KNOWN = 0.1;
/** A terse reply may share none. */
const TERSE_WORDS = 5;
/** Low enough for a request that is mostly a path or a formula. */
const LEAST_SHARE_IN_WORDS = 0.4;
/** Letters with no capital after the first, all capitals, or a number. */
const PLAIN_WORD = /^(?:\p{L}[\p{Ll}\p{Lo}\p{Lm}\p{M}'’]+|\p{Lo}|\p{Lu}{2,}|\p{N}+)$/u;

function longWordsOf(text: string): Set<string> {
  return new Set(wordsOf(normalise(text)).filter((word) => Buffer.byteLength(word) >= SHORTEST_WORD_BYTES));
}

/** Whether one text could be a phrase at all. `u@,=.4Z` and an empty string could not. */
export function isPhrase(text: string): boolean {
  const plain = wordsOf(text).filter((word) => PLAIN_WORD.test(word));
  return plain.length > 0 && plain.join("").length >= text.replace(/\s/g, "").length * LEAST_SHARE_IN_WORDS;
}

/** Whether a model's sentences are in a language at all. The question serves as the dictionary, in any language. */
export function readsAsLanguage(sentences: string[], question: string): boolean {
  if (sentences.filter(isPhrase).length * 2 <= sentences.length) return sentences.length === 0;
  const dictionary = longWordsOf(question);
  const words = [...longWordsOf(sentences.join(" "))];
  const known = words.filter((word) => dictionary.has(word));
  return words.length <= TERSE_WORDS || known.length >= words.length * LEAST_SHARE_KNOWN;
}

export function unreadableReply(): SkillbentoError {
  return modelFailure(
    "model-unreadable",
    "The model's reply is not readable text about the skill. Try a more capable model.",
  );
}
