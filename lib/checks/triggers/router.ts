import { readDescription } from "./description";
import { PANEL, type Listing } from "./panel";
import { lengthOf, termsOf } from "./terms";

interface Entry {
  listing: Listing;
  terms: Set<string>;
  lengthFactor: number;
  claimsEverything: boolean;
}

export interface Match {
  listing: Listing;
  strength: number;
}

/** The listings that match a prompt at all, strongest first. */
export type Router = (prompt: string) => Match[];

const TYPICAL_WORDS = 30;
/** BM25's length normalisation: the longer a description, the less each matching word says about it. */
const LENGTH_WEIGHT = 0.15;
/** Weaker than any shared word, so that a catch-all takes only the requests that nothing else claims. */
const CATCH_ALL_STRENGTH = 0.1;
const NAMED_STRENGTH = 1_000;

function entryOf(listing: Listing): Entry {
  const { offer, claimsEverything } = readDescription(listing.description);
  const lengthFactor = 1 / (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * lengthOf(offer)) / TYPICAL_WORDS);
  const name = listing.name.replace(/^panel:/, "");
  return { listing, terms: termsOf(`${name} ${offer}`), lengthFactor, claimsEverything };
}

function namesSkill(prompt: string, name: string): boolean {
  const text = ` ${prompt.toLowerCase().replace(/[\s,!?"`]+|\.(?= |$)/g, " ")} `;
  return [` /${name} `, ` $${name} `, ` ${name} skill `, ` use ${name} `].some((form) => text.includes(form));
}

let panelEntries: Entry[] | undefined;

/** BM25 over names and descriptions, with each term counted once so that repeating it gains nothing. */
export function createRouter(skill: Listing, otherSkills: Listing[]): Router {
  panelEntries ??= PANEL.map(entryOf);
  // The sort is stable and the skill stands last, so it has to win outright.
  const entries = [...otherSkills.map(entryOf), ...panelEntries, entryOf(skill)];

  return (prompt) => {
    const weighted = Array.from(termsOf(prompt), (term) => {
      const holders = entries.reduce((count, entry) => count + Number(entry.terms.has(term)), 0);
      return { term, rarity: Math.log(1 + (entries.length - holders + 0.5) / (holders + 0.5)) };
    });
    const lowerPrompt = prompt.toLowerCase();
    return entries
      .map(({ listing, terms, lengthFactor, claimsEverything }): Match => {
        const name = listing.name.toLowerCase();
        const shared = weighted.reduce((sum, { term, rarity }) => sum + (terms.has(term) ? rarity : 0), 0);
        const named = lowerPrompt.includes(name) && namesSkill(prompt, name) ? NAMED_STRENGTH : 0;
        return { listing, strength: shared * lengthFactor + named + (claimsEverything ? CATCH_ALL_STRENGTH : 0) };
      })
      .filter((match) => match.strength > 0)
      .sort((left, right) => right.strength - left.strength);
  };
}
