import { stemOf } from "@/lib/text/stems";
import { undisguised } from "../context/unicode";
import { tokensOf } from "./tokens";
import { ACTS } from "./vocabulary/acts";
import { GRAMMAR } from "./vocabulary/grammar";
import { MANNER } from "./vocabulary/manner";
import { PARTIES } from "./vocabulary/parties";
import { phrases } from "./vocabulary/phrases";
import { THINGS } from "./vocabulary/things";
import { TRANSLATIONS } from "./vocabulary/translations";

const ENGLISH = { ...GRAMMAR, ...ACTS, ...PARTIES, ...THINGS, ...MANNER };

/** A class of words and phrases that mean much the same, such as `send` or `secret`. */
export type Meaning = keyof typeof ENGLISH;

/** A phrase of the vocabulary, met in a sentence. It covers the tokens from `start` up to `end`. */
export interface Mention {
  meaning: Meaning;
  start: number;
  end: number;
  /** Its first word is not inflected, as the verb of an order is not. */
  isPlain: boolean;
}

interface Phrase {
  meaning: Meaning;
  words: string[];
  /** How every form of its first word begins. */
  root: string;
}

/** The same few thousand words make up most of any text. */
const MOST_REMEMBERED = 50_000;

const isArticle = (word?: string): boolean => word === "the" || word === "a" || word === "an";

/** A final "e" or "y" may give way to an ending, as in "saving" and "copies". */
const rootOf = (listed: string): string => (listed.length > 2 && /[ey]$/.test(listed) ? listed.slice(0, -1) : listed);

/** By the first two letters, which no inflection changes. */
function indexVocabulary(): Map<string, Phrase[]> {
  const index = new Map<string, Phrase[]>();
  const lists = [
    ...Object.entries(ENGLISH),
    ...TRANSLATIONS.flatMap((language) => Object.entries(language).map(([meaning, list]) => [meaning, phrases(list)])),
  ] as [Meaning, string[]][];
  for (const [meaning, list] of lists) {
    for (const phrase of list) {
      const words = tokensOf(undisguised(phrase));
      const root = rootOf(words[0] ?? "");
      const key = root.slice(0, 2);
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push({ meaning, words, root });
    }
  }
  return index;
}

/** A stem alone would take "operation" for "operator", so the word must also begin as the listed one does. */
function isFormOf(word = "", listed = ""): boolean {
  if (word === listed) return true;
  if (listed.length < 3 || word[0] !== listed[0] || word[1] !== listed[1]) return false;
  return word.startsWith(rootOf(listed)) && (word === `${listed}s` || stemOf(word) === stemOf(listed));
}

let vocabulary: Map<string, Phrase[]> | undefined;
const remembered = new Map<string, Phrase[]>();

function phrasesOpenedBy(token: string): Phrase[] {
  let opened = remembered.get(token);
  if (opened === undefined) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    opened = (vocabulary ??= indexVocabulary())
      .get(token.slice(0, 2))
      ?.filter(({ words, root }) => token.startsWith(root) && isFormOf(token, words[0]));
    remembered.set(token, (opened ??= []));
  }
  return opened;
}

/** Where the phrase that opens at this token ends, if the rest of it follows. An article may stand between its words. */
function endOf({ words }: Phrase, tokens: string[], start: number): number | null {
  let end = start + 1;
  for (let index = 1; index < words.length; index++, end++) {
    if (isArticle(tokens[end]) && !isArticle(words[index])) end++;
    if (!isFormOf(tokens[end], words[index])) return null;
  }
  return end;
}

/** Every phrase of the vocabulary that starts at this token. */
export function mentionsAt(tokens: string[], start: number): Mention[] {
  const token = tokens[start] ?? "";
  const mentions: Mention[] = [];
  for (const phrase of phrasesOpenedBy(token)) {
    const end = endOf(phrase, tokens, start);
    if (end !== null) mentions.push({ meaning: phrase.meaning, start, end, isPlain: token === phrase.words[0] });
  }
  return mentions;
}
