import { sumOf } from "../content/scale";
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
  /** An agent knows which words go with a subject. Those that the body keeps using stand in for that knowledge. */
  related: ReadonlySet<string>;
  claimsEverything: boolean;
}

/** A prompt, read for matching. */
export interface Request {
  /** In the order of their first use. */
  terms: Set<string>;
  /** Those that it capitalises inside a sentence, as the names of products are. */
  names: Set<string>;
}

/** How a request and an offer meet. Sums are on a log scale. */
export interface MatchSigns {
  /** The share of the request's terms that the offer holds. The first terms count most. */
  covered: number;
  /** The share of the offer's best-matched phrase that the request holds. */
  phrase: number;
  /** The rarity of the request's other terms that belong to the skill's subject all the same. */
  related: number;
  /** The rarity of its terms that only the exclusions use. */
  excluded: number;
  /** How many products it names that the offer does not. */
  otherNames: number;
  /** How much of it is about the subject of a common skill, and not this one's. */
  elsewhere: number;
}

/** A skill loads when the weighted sum of the signs is above zero. */
export type RoutingWeights = Record<keyof MatchSigns | "bias", number>;

const PHRASE_BREAK = /[,;:—"“”()，、；。「」]|\.(?: |$)| or |或/;
/** Added to a phrase's rarity, so that one common word is never a whole match. */
const PHRASE_DOUBT = 0.5;
const DOUBT = 0.3;
/** This far into a request, a term counts half as much as the first. */
const HALF_SAY_AT = 6;

function phrasesOf(text: string): string[][] {
  return text
    .split(PHRASE_BREAK)
    .map((phrase) => [...termsOf(phrase)])
    .filter(({ length }) => length > 0);
}

export function requestOf(prompt: string): Request {
  return { terms: termsOf(prompt), names: termsOf(prompt.match(/(?<=[a-z,] )[A-Z][A-Za-z\d]+/g)?.join(" ") ?? "") };
}

export function offerOf(listing: Listing, related: ReadonlySet<string> = new Set()): Offer {
  const { offer, exclusions, claimsEverything } = readDescription(listing.description);
  const phrases = phrasesOf(`${listing.name.replace(/^panel:/, "")}, ${offer}`);
  const terms = new Set(phrases.flat());
  const excludedPhrases = phrasesOf(exclusions).filter((phrase) => phrase.some((term) => !terms.has(term)));
  const excluded = new Set(excludedPhrases.flat().filter((term) => !terms.has(term)));
  return { listing, terms, phrases, excluded, excludedPhrases, related, claimsEverything };
}

let panel: Offer[] | undefined;

export function panelOffers(): Offer[] {
  return (panel ??= PANEL.map((listing) => offerOf(listing)));
}

export function measureSigns(request: Request, { terms, phrases, excluded, related }: Offer): MatchSigns {
  const asked = [...request.terms].map((term, position) => ({ term, say: 1 / (1 + position / HALF_SAY_AT) }));
  const shared = asked.filter(({ term }) => terms.has(term));
  const others = [...request.terms].filter((term) => !terms.has(term));
  const rival = Math.max(...panelOffers().map((each) => rarityOfAll(others.filter((term) => each.terms.has(term)))));
  const shareOf = (phrase: string[]): number =>
    rarityOfAll(phrase.filter((term) => request.terms.has(term))) / (rarityOfAll(phrase) + PHRASE_DOUBT);
  return {
    covered: sumOf(shared, ({ say }) => say) / (sumOf(asked, ({ say }) => say) + DOUBT),
    phrase: Math.max(0, ...phrases.map(shareOf)),
    related: Math.log1p(rarityOfAll(others.filter((term) => related.has(term) && !excluded.has(term)))),
    excluded: Math.log1p(rarityOfAll(others.filter((term) => excluded.has(term)))),
    otherNames: Math.log1p(others.filter((term) => request.names.has(term)).length),
    elsewhere: rival / (rival + rarityOfAll(shared.map(({ term }) => term)) + DOUBT),
  };
}

export function weighSigns(signs: MatchSigns, weights: RoutingWeights): number {
  return (Object.keys(signs) as (keyof MatchSigns)[]).reduce(
    (sum, name) => sum + weights[name] * signs[name],
    weights.bias,
  );
}

/** The request holds every word of a case that the description rules out. */
export function isRuledOut({ terms }: Request, { excludedPhrases }: Offer): boolean {
  return excludedPhrases.some((phrase) => phrase.length >= 2 && phrase.every((term) => terms.has(term)));
}
