import { compoundWordsOf } from "@/lib/text/words";

/** Numbers, and the pieces of Japanese endings and particles, which would make a text seem much longer. */
const NO_WORD = /^(?:\d[^a-z]*[a-z]{0,2}|[\u3041-\u309f])$/;

/** The words by which normalised prose is weighed. A compound such as "dry-run" names one thing, and is kept whole. */
export function proseWordsOf(text: string): string[] {
  return compoundWordsOf(text).filter((word) => !NO_WORD.test(word));
}

/** One letter, or one Chinese character, is too little to name anything. */
export function canNameSomething(word: string): boolean {
  return word.length >= (word.charCodeAt(0) >= 0x3040 ? 2 : 3);
}
