import { sentencesOf } from "@/lib/text/sentences";
import { topicStemOf } from "@/lib/text/stems";
import { isNumber, wordsOf } from "@/lib/text/words";

/** Function words, and the scaffolding that nearly every skill description has. */
const FILLER = new Set(
  `a about across after all also an and any anything are as ask asked asking asks at based be been before best both but by
  can comprehensive could cover covering covers do does each eg especially etc even every expert for from has have help
  helps how i ie if in include includes including into invoke is it its just like may me mention mentions more must my
  need needed needs new of on or other our over phrases provide provides s said say says should skill so some someone such
  than that the their them then these they this those through to trigger triggers up use used user users uses using via
  want wants was we what when whenever where whether which while who will with within without work working would you your`.split(
    /\s+/,
  ),
);

/** A valid description has at most 1,024 characters. The cap keeps the work bounded on one that is not. */
const MAX_CHARACTERS = 6_000;
/** "For slides, see deck-builder" and "Not for scans" describe other skills, often the very sibling being compared. */
const ABOUT_OTHER_SKILLS =
  /^(?:for\b.{1,200}\b(?:see|use)\b|see\b|not for\b|(?:do not|don't|never) (?:use|trigger)\b)/i;

export interface KeyWord {
  stem: string;
  /** As first written. */
  word: string;
  count: number;
  /** Capitalised like a product, language or format. */
  isName: boolean;
}

export interface DescriptionTerms {
  all: Map<string, KeyWord>;
  /** The terms of the opening statement, which says what the skill does, in order. */
  opening: KeyWord[];
  openingText: string;
}

function isContentWord(word: string): boolean {
  return !FILLER.has(word.toLowerCase()) && !isNumber(word);
}

export function readKeyWords(description: string): DescriptionTerms {
  const sentences = sentencesOf(description.slice(0, MAX_CHARACTERS).normalize("NFKC")).filter(
    (sentence, index) => index === 0 || !ABOUT_OTHER_SKILLS.test(sentence),
  );
  const all = new Map<string, KeyWord>();
  const opening = new Set<KeyWord>();
  let openingText = "";
  for (const sentence of sentences) {
    const isOpening = opening.size === 0;
    if (isOpening) openingText = sentence;
    const leadingWords = new Set(sentence.split(/[:—–]| - /).map((clause) => wordsOf(clause)[0]));
    for (const word of wordsOf(sentence).filter(isContentWord)) {
      const stem = topicStemOf(word);
      const term = all.get(stem) ?? { stem, word, count: 0, isName: false };
      term.count += 1;
      term.isName ||= /.[\p{Lu}#+]/u.test(word) || (/^\p{Lu}/u.test(word) && !leadingWords.has(word));
      all.set(stem, term);
      if (isOpening) opening.add(term);
    }
  }
  return { all, opening: [...opening], openingText };
}

export function nameStemsOf(name = ""): Set<string> {
  return new Set(wordsOf(name.slice(0, MAX_CHARACTERS)).map(topicStemOf));
}
