import { EVERYDAY_WORDS } from "@/lib/text/common-words";
import { stemOf } from "@/lib/text/stems";
import { namingStemsOf } from "./empty-wording";

// No list can hold every way of saying nothing, so points go only to wording that shows what it is about.

/** A word that a text uses this often is part of its subject. */
const SUBJECT_USES = 3;
const READ_CHARACTERS = 20_000;
/** Code, a file type, a product inside a sentence, or another skill to turn to. */
const EXACT_NAME =
  /`[^`]{2,80}`|\s\.[a-z]{2,5}\b|[a-z,] \(?(?!NOT\b|N\/A|TBD)[A-Z]\w|(?:\b(?:use|see|prefer)|[|(→]) \/?[a-z]+[-:][a-z]/;
const LISTED_CASES = 3;

const EVERYDAY_STEMS = new Set(EVERYDAY_WORDS.map(stemOf));

/** The stems that a text is about: those of its titles, and those that it keeps using. */
export function subjectStemsOf(titles: string, text: string): Set<string> {
  const stems = new Set(namingStemsOf(titles.slice(0, READ_CHARACTERS)));
  const uses = new Map<string, number>();
  for (const stem of namingStemsOf(text.slice(0, READ_CHARACTERS))) {
    uses.set(stem, (uses.get(stem) ?? 0) + 1);
    if (uses.get(stem) === SUBJECT_USES) stems.add(stem);
  }
  return stems;
}

/** Whether wording gives an exact name, lists several cases, or shares a word with the subject, which is read last. */
export function isSpecific(wording: string, subject: () => ReadonlySet<string>): boolean {
  const named = namingStemsOf(wording);
  if (named.length === 0) return false;
  const cases = wording.split(/[,、，]/).filter((part) => namingStemsOf(part).length > 0);
  if (EXACT_NAME.test(wording) || cases.length >= LISTED_CASES) return true;
  return named.some((stem) => !EVERYDAY_STEMS.has(stem) && subject().has(stem));
}
