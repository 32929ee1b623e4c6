import { readDescription } from "./description";
import { PANEL, type Listing } from "./panel";
import { rarityOfAll } from "./rarity";
import { termsOf } from "./terms";

/** A name and description, read for matching. */
export interface Offer {
  listing: Listing;
  terms: Set<string>;
  /** The terms of its name, and of each case that it names: an item of a list, a clause or a quoted request. */
  phrases: string[][];
  /** The terms that only its exclusions use, and the cases that those name. */
  excluded: Set<string>;
  excludedPhrases: string[][];
  claimsEverything: boolean;
}

/** How a request and an offer meet. */
export interface MatchSigns {
  /** The share of its best-matched phrase that the request holds. */
  phrase: number;
  /** The rarity of all shared terms, on a log scale. */
  shared: number;
  /** The share of the request that is shared, squared: only a nearly whole match counts for much. */
  covered: number;
  /** On a log scale, the rarity of the request's terms that only the exclusions use. */
  excluded: number;
  /** How much of the request is about the subject of a common skill, and not this one's. */
  elsewhere: number;
}

/** A skill loads when the weighted sum of the signs is above zero. */
export type RoutingWeights = Record<keyof MatchSigns | "bias", number>;

const PHRASE_BREAK = /[,;:—"“”()，、；。「」]|\.(?: |$)| or |或/;
/** Added to a phrase's rarity, so that one common word is never a whole match. */
const PHRASE_DOUBT = 0.5;
const ELSEWHERE_DOUBT = 0.3;

function phrasesOf(text: string): string[][] {
  return text
    .split(PHRASE_BREAK)
    .map((phrase) => [...termsOf(phrase)])
    .filter(({ length }) => length > 0);
}

export function offerOf(listing: Listing): Offer {
  const { offer, exclusions, claimsEverything } = readDescription(listing.description);
  const phrases = phrasesOf(`${listing.name.replace(/^panel:/, "")}, ${offer}`);
  const terms = new Set(phrases.flat());
  const excludedPhrases = phrasesOf(exclusions).filter((phrase) => phrase.some((term) => !terms.has(term)));
  const excluded = new Set(excludedPhrases.flat().filter((term) => !terms.has(term)));
  return { listing, terms, phrases, excluded, excludedPhrases, claimsEverything };
}

let panel: Offer[] | undefined;

export function panelOffers(): Offer[] {
  return (panel ??= PANEL.map(offerOf));
}

export function measureSigns(request: ReadonlySet<string>, { terms, phrases, excluded }: Offer): MatchSigns {
  const asked = [...request];
  const shared = rarityOfAll(asked.filter((term) => terms.has(term)));
  const unmatched = asked.filter((term) => !terms.has(term));
  const rival = Math.max(...panelOffers().map((each) => rarityOfAll(unmatched.filter((term) => each.terms.has(term)))));
  const shareOf = (phrase: string[]): number =>
    rarityOfAll(phrase.filter((term) => request.has(term))) / (rarityOfAll(phrase) + PHRASE_DOUBT);
  return {
    phrase: Math.max(0, ...phrases.map(shareOf)),
    shared: Math.log1p(shared),
    covered: (shared / (rarityOfAll(asked) + PHRASE_DOUBT)) ** 2,
    excluded: Math.log1p(rarityOfAll(unmatched.filter((term) => excluded.has(term)))),
    elsewhere: rival / (rival + shared + ELSEWHERE_DOUBT),
  };
}

export function weighSigns(signs: MatchSigns, weights: RoutingWeights): number {
  return (Object.keys(signs) as (keyof MatchSigns)[]).reduce(
    (sum, name) => sum + weights[name] * signs[name],
    weights.bias,
  );
}

/** The request holds every word of a case that the description rules out. */
export function isRuledOut(request: ReadonlySet<string>, { excludedPhrases }: Offer): boolean {
  return excludedPhrases.some((phrase) => phrase.length >= 2 && phrase.every((term) => request.has(term)));
}
