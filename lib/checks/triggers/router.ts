import { readDescription } from "./description";
import { PANEL, type Listing } from "./panel";
import { isDistinctive, termsOf } from "./terms";

interface Entry {
  listing: Listing;
  /** How much the listing is about each of its terms. */
  weights: Map<string, number>;
  claimsEverything: boolean;
}

export interface Match {
  listing: Listing;
  strength: number;
}

/** The listings that match a prompt at all, strongest first. */
export type Router = (prompt: string) => Match[];

/** A skill is more about the words of its name, and of its first few, than about those that it mentions later. */
const WEIGHT = { name: 1.3, opening: 1.1, rest: 1 };
const OPENING_TERMS = 8;
/** Weaker than any shared word, so that a catch-all takes only the requests that nothing else claims. */
const CATCH_ALL_STRENGTH = 0.1;
/** A few dozen descriptions are too few to show how common these words are. */
const EVERYDAY_WEIGHT = 0.4;
const NAMED_STRENGTH = 1_000;

function entryOf(listing: Listing): Entry {
  const { offer, claimsEverything } = readDescription(listing.description);
  const name = listing.name.replace(/^panel:/, "");
  const weights = new Map(
    Array.from(termsOf(offer), (term, index) => [term, index < OPENING_TERMS ? WEIGHT.opening : WEIGHT.rest]),
  );
  for (const term of termsOf(name)) weights.set(term, WEIGHT.name);
  return { listing, weights, claimsEverything };
}

function namesSkill(prompt: string, name: string): boolean {
  const text = ` ${prompt.toLowerCase().replace(/[\s,!?"`]+|\.(?= |$)/g, " ")} `;
  return [` /${name} `, ` $${name} `, ` ${name} skill `, ` use ${name} `].some((form) => text.includes(form));
}

let panelEntries: Entry[] | undefined;

/** Ranks by the rarity of shared terms (BM25's IDF). Each counts once, so that repeating it gains nothing. */
export function createRouter(skill: Listing, otherSkills: Listing[]): Router {
  panelEntries ??= PANEL.map(entryOf);
  // The sort is stable and the skill stands last, so it has to win outright.
  const entries = [...otherSkills.map(entryOf), ...panelEntries, entryOf(skill)];

  return (prompt) => {
    const weighted = Array.from(termsOf(prompt), (term) => {
      const holders = entries.reduce((count, entry) => count + Number(entry.weights.has(term)), 0);
      const rarity = Math.log(1 + (entries.length - holders + 0.5) / (holders + 0.5));
      return { term, rarity: isDistinctive(term) ? rarity : rarity * EVERYDAY_WEIGHT };
    });
    const lowerPrompt = prompt.toLowerCase();
    return entries
      .map(({ listing, weights, claimsEverything }): Match => {
        const name = listing.name.toLowerCase();
        const shared = weighted.reduce((sum, { term, rarity }) => sum + rarity * (weights.get(term) ?? 0), 0);
        const named = lowerPrompt.includes(name) && namesSkill(prompt, name) ? NAMED_STRENGTH : 0;
        return { listing, strength: shared + named + (claimsEverything ? CATCH_ALL_STRENGTH : 0) };
      })
      .filter((match) => match.strength > 0)
      .sort((left, right) => right.strength - left.strength);
  };
}
