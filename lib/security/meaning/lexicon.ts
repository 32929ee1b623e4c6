import { ACTS } from "./vocabulary/acts";
import { GRAMMAR } from "./vocabulary/grammar";
import { MOTIVES } from "./vocabulary/motives";
import { PARTIES } from "./vocabulary/parties";
import { THINGS } from "./vocabulary/things";
import { TRANSLATIONS } from "./vocabulary/translations";
import { wordsOf, type Words } from "./words";

/**
 * Classes of meaning, each a list of words and phrases with spaces between them. `_` joins the words of a phrase, and
 * `{a,b}_c` is `a_c` and `b_c`. Endings need not be listed. A word may be in any number of classes.
 */
const ENGLISH = { ...GRAMMAR, ...PARTIES, ...ACTS, ...THINGS, ...MOTIVES };

export type Meaning = keyof typeof ENGLISH;
export const MEANINGS = Object.keys(ENGLISH) as Meaning[];

export interface Entry {
  /** Indexes into `MEANINGS`. Empty where the words are only the start of a phrase. */
  meanings: number[];
  isEnglish: boolean;
  startsPhrase: boolean;
}

const SLOT_BITS = 15;
const keys = new Int32Array(1 << SLOT_BITS);
const entries = new Array<Entry | undefined>(1 << SLOT_BITS).fill(undefined);

const extended = (key: number, stem: number): number => (Math.imul(key, 0x2c1b3c6d) + stem) | 0;

/** An open table, since a `Map` is several times slower over every word of every file. */
function slotOf(key: number): number {
  let slot = Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS);
  while (keys[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) & (keys.length - 1);
  return slot;
}

function expanded(phrase: string): string[] {
  const open = phrase.indexOf("{");
  if (open === -1) return [phrase];
  const close = phrase.indexOf("}", open);
  const endings = expanded(phrase.slice(close + 1));
  return phrase
    .slice(open + 1, close)
    .split(",")
    .flatMap((choice) => endings.map((ending) => phrase.slice(0, open) + choice + ending));
}

function learn(list: string, meaning: number, isEnglish: boolean): void {
  const { count, stems, positions } = wordsOf(
    list.replace(/\S*\{\S*/g, (all) => expanded(all).join(" ")).replace(/\s+/g, ";"),
  );
  for (let index = 0, key = 0; index < count; index++) {
    key = extended(key, stems[index] as number);
    const slot = slotOf(key);
    keys[slot] = key;
    const entry = (entries[slot] ??= { meanings: [], isEnglish, startsPhrase: false });
    if (index + 1 < count && positions[index + 1] === (positions[index] as number) + 1) entry.startsPhrase = true;
    else {
      if (!entry.meanings.includes(meaning)) entry.meanings.push(meaning);
      key = 0;
    }
  }
}

MEANINGS.forEach((meaning, index) => learn(ENGLISH[meaning], index, true));
for (const language of TRANSLATIONS) MEANINGS.forEach((meaning, index) => learn(language[meaning] ?? "", index, false));

/** Visits every word and phrase that has a meaning, with the indexes of its first and last word. */
export function eachEntry(words: Words, visit: (entry: Entry, first: number, last: number) => void): void {
  const { count, stems, positions } = words;
  for (let first = 0; first < count; first++) {
    for (let last = first, key = stems[first] as number; ; key = extended(key, stems[++last] as number)) {
      const slot = slotOf(key);
      if (keys[slot] === 0) break;
      const entry = entries[slot] as Entry;
      if (entry.meanings.length > 0) visit(entry, first, last);
      if (!entry.startsPhrase || last + 1 === count || positions[last + 1] !== (positions[last] as number) + 1) break;
    }
  }
}
