import { topicStemOf } from "@/lib/text/stems";
import type { DescriptionTerms, KeyWord } from "./description-terms";

// One word can make another skill of a description, which no measure of overlap sees.

/** The subject of a description comes within its first few key words. */
const LEADING_TERMS = 8;

const OPPOSITES = [
  ["import", "export"],
  ["upload", "download"],
  ["read", "write"],
  ["read", "send"],
  ["read", "delete"],
  ["send", "receive"],
  ["create", "delete"],
  ["add", "remove"],
  ["merge", "split"],
  ["start", "stop"],
  ["backup", "restore"],
  ["client", "server"],
  ["frontend", "backend"],
].map((pair) => pair.map(topicStemOf));

/** Such as encrypt and decrypt, or install and uninstall. */
const REVERSING_PREFIX = /^(?:un|de|dis|en)(?=\p{L}{4})/u;
const DIRECTION =
  /([\p{L}\p{N}]{1,40})(?: (?:files?|documents?|text|code|data))? (?:to|into) (?:an? |the )?([\p{L}\p{N}]{1,40})/giu;

function areOpposites(a: string, b: string): boolean {
  const [stemA, stemB] = [topicStemOf(a), topicStemOf(b)];
  if (OPPOSITES.some((pair) => pair.includes(stemA) && pair.includes(stemB))) return true;
  const root = (word: string): string => topicStemOf(word.toLowerCase().replace(REVERSING_PREFIX, ""));
  return root(a) === root(b);
}

function directionsOf({ openingText }: DescriptionTerms): string[][] {
  return [...openingText.matchAll(DIRECTION)].map((match) => match.slice(1));
}

function uniqueLeadingTerms(own: DescriptionTerms, other: DescriptionTerms): KeyWord[] {
  return own.opening.slice(0, LEADING_TERMS).filter((term) => !other.all.has(term.stem));
}

function findOpposite(tested: DescriptionTerms, current: DescriptionTerms): string | null {
  const added = uniqueLeadingTerms(current, tested);
  for (const { word } of uniqueLeadingTerms(tested, current)) {
    const opposite = added.find((term) => areOpposites(word, term.word));
    if (opposite) return `"${word}" has become its opposite, "${opposite.word}".`;
  }
  return null;
}

function findReversal(tested: DescriptionTerms, current: DescriptionTerms): string | null {
  const key = (words: string[]): string => words.map(topicStemOf).join(" ");
  const testedDirections = directionsOf(tested);
  const currentKeys = new Set(directionsOf(current).map(key));
  if (testedDirections.some((direction) => currentKeys.has(key(direction)))) return null;
  const reversed = testedDirections.find((direction) => currentKeys.has(key(direction.toReversed())));
  return reversed ? `The direction is reversed: it was ${reversed.join(" to ")}.` : null;
}

/** Siblings are written from one template: the same words up to the subject, which differs, and the same after it. */
function findReplacement(tested: DescriptionTerms, current: DescriptionTerms, nameStems: Set<string>): string | null {
  const at = tested.opening.findIndex((term, index) => term.stem !== current.opening[index]?.stem);
  const [before, after] = [tested.opening[at], current.opening[at]];
  if (!before || !after || at >= LEADING_TERMS || current.all.has(before.stem) || tested.all.has(after.stem))
    return null;
  const resumesWith = ({ opening }: DescriptionTerms, other: DescriptionTerms): string | undefined =>
    opening.slice(at).find((term) => other.all.has(term.stem))?.stem;
  const isTemplate = resumesWith(tested, current) === resumesWith(current, tested);
  // A first word has a capital anyway, so there the other side's name is all the evidence there can be.
  const pair = [before, after];
  const areNames =
    pair.some((term) => term.isName) && pair.every((term) => term.isName || (at === 0 && /^\p{Lu}/u.test(term.word)));
  const isSubject = areNames || nameStems.has(before.stem);
  return isTemplate && isSubject ? `The subject has changed from "${before.word}" to "${after.word}".` : null;
}

/** Why the two opening statements cannot be of one skill; null when nothing shows that. */
export function findContradiction(
  tested: DescriptionTerms,
  current: DescriptionTerms,
  nameStems: Set<string>,
): string | null {
  return findOpposite(tested, current) ?? findReversal(tested, current) ?? findReplacement(tested, current, nameStems);
}
