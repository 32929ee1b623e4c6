import { stemmer } from "stemmer";
import { isUnspaced, normalise } from "./words";

const OPENING_LENGTH = 5;
/** Korean is written in syllables, and joins its particles to words of mostly two. */
const HANGUL_OPENING = /^[\uac00-\ud7af]{2}/;
/** Arabic, French and Italian join the article to its noun. */
const ARTICLE = /^(?:[ld]|un|[dn]ell|[ds]?all)'|^[وفبك]?ال(?=...)|^لل(?=...)/;
/** The Porter stemmer knows only the American endings. */
const BRITISH_ENDING = /(?<=[a-z]{3}[iy])s(?=(?:e[dsr]?|ing|ations?)$)/;
const MOST_REMEMBERED = 50_000;

const remembered = new Map<string, string>();

/** The stem of a normalised word in a language other than English. Nearly all of them inflect at the end. */
export function openingOf(word: string): string {
  if (isUnspaced(word) || /[-_]/.test(word)) return word;
  return HANGUL_OPENING.exec(word)?.[0] ?? word.replace(ARTICLE, "").slice(0, OPENING_LENGTH);
}

function findStem(word: string): string {
  if (/[^ -~]/.test(word)) return openingOf(word);
  // Names spell C# and C++ as csharp and cpp.
  const plain = word.replace(/'s$/, "").replace(/#$/, "sharp").replace(/\+\+$/, "pp");
  // The stemmer would take the "s" off an acronym such as AWS.
  return /^..s$|[-_]/.test(plain) ? plain : stemmer(plain.replace(BRITISH_ENDING, "z"));
}

/** The key that a word shares with its inflections, whatever its case: "Optimises" and "optimizing" give "optim". */
export function stemOf(word: string): string {
  let stem = remembered.get(word);
  if (stem === undefined) {
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(word, (stem = findStem(normalise(word))));
  }
  return stem;
}

/** As `stemOf`, and a doer shares the key of its deed, since skills are named for both: "planner" and "plans". */
export function topicStemOf(word: string): string {
  const stem = stemOf(word);
  return /^[a-z]{4,}[eo]r$/.test(stem) ? stemOf(`${stem.slice(0, -2)}ing`) : stem;
}
