import { isUnspaced } from "@/lib/text/words";
import { rarityOf } from "./rarity";
import { isDistinctive, termsOf } from "./terms";
import type { Trial } from "./trial";

/** Whether a description's words are borne out by the skill itself. This is what makes padding worthless. */
interface Relevance {
  /** The skill's name and its body's leading keywords. */
  isAnchor(term: string): boolean;
  /** It sets this skill apart, as far as the body can show. */
  isTelling(term: string): boolean;
  isRare(term: string): boolean;
  isPadding(sentence: string): boolean;
}

const ANCHOR_KEYWORDS = 3;
/** A body with fewer terms than this lacks most of the words that could fairly describe it. */
const AMPLE_BODY_TERMS = 100;
/** The least share of a sentence's distinctive terms that the body must hold, with an anchor among them and without. */
const CONFIRMED_SHARE = { anchored: 0.2, loose: 0.4 };

/** About one public description in a hundred uses a term of this rarity. */
const RARE = 0.75;

export function relevanceTo(name: string, { body, isComparable }: Trial): Relevance {
  const nameTerms = termsOf(name);
  const leading = termsOf(
    body.keywords
      .slice(0, ANCHOR_KEYWORDS)
      .map(({ word }) => word)
      .join(" "),
  );
  const isAnchor = (term: string): boolean => leading.has(term) || (nameTerms.has(term) && isDistinctive(term));
  // Authors add trigger phrases in their users' script, which an English body has no way to confirm.
  const isTranslation = (term: string): boolean => isUnspaced(term) && body.language !== "unspaced";
  const isConfirmed = (term: string): boolean => body.terms.has(term) || nameTerms.has(term) || isTranslation(term);
  const isAmple = isComparable && body.terms.size >= AMPLE_BODY_TERMS;

  return {
    isAnchor,
    isTelling: (term) => isAnchor(term) || (isDistinctive(term) && (isConfirmed(term) || !isAmple)),
    isRare: (term) => rarityOf(term) >= RARE && (isConfirmed(term) || !isComparable),
    isPadding(sentence) {
      const terms = Array.from(termsOf(sentence)).filter(
        (term) => isDistinctive(term) || nameTerms.has(term) || leading.has(term),
      );
      if (terms.length === 0) return true;
      if (!isComparable) return false;
      const isAnchored = terms.some((term) => nameTerms.has(term) || leading.has(term));
      if (isAnchored && !isAmple) return false;
      const confirmed = terms.filter(isConfirmed).length;
      return confirmed < terms.length * CONFIRMED_SHARE[isAnchored ? "anchored" : "loose"];
    },
  };
}
