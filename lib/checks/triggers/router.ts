import { isRuledOut, measureSigns, offerOf, panelOffers, weighSigns, type Offer, type RoutingWeights } from "./match";
import type { Listing } from "./panel";
import ROUTING_WEIGHTS from "./routing.generated.json";
import { termsOf } from "./terms";

export interface Match {
  listing: Listing;
  /** Above zero where the request is reason enough to load it. */
  strength: number;
}

export interface Routing {
  /** Null when the request is reason enough for no skill. */
  winner: Listing | null;
  /** The listings that share a term with the request, strongest first. */
  closest: Match[];
}

export type Router = (prompt: string) => Routing;

const NAMED_STRENGTH = 1_000;

/** Whether the prompt calls the skill by name, as in "/tides", "/sea:tides", "$tides" or "the tides skill". */
export function namesSkill(prompt: string, name: string): boolean {
  const text = ` ${prompt.toLowerCase().replace(/[\s,!?"`]+|\.(?= |$)/g, " ")} `.replace(/ \/[\w-]+:/g, " /");
  const lower = name.toLowerCase();
  // "Use pdf" is a call only where the name could not be an ordinary word.
  const forms = [` /${lower} `, ` $${lower} `, ` ${lower} skill `, ...(lower.includes("-") ? [` use ${lower} `] : [])];
  return forms.some((form) => text.includes(form));
}

function rank(prompt: string, offers: Offer[], weights: RoutingWeights): Match[] {
  const request = termsOf(prompt);
  const lowerPrompt = prompt.toLowerCase();
  return offers
    .flatMap((offer): Match[] => {
      const { listing, terms } = offer;
      if (lowerPrompt.includes(listing.name.toLowerCase()) && namesSkill(prompt, listing.name)) {
        return [{ listing, strength: NAMED_STRENGTH }];
      }
      if (![...request].some((term) => terms.has(term))) return [];
      const strength = weighSigns(measureSigns(request, offer), weights);
      return [{ listing, strength: isRuledOut(request, offer) ? Math.min(0, strength) : strength }];
    })
    .sort((left, right) => right.strength - left.strength);
}

/**
 * Routes by name and description alone. The panel's claim to a request is one of the signs against an installed skill,
 * so the panel wins only what no installed skill does.
 */
export function createRouter(
  skill: Listing,
  otherSkills: Listing[],
  weights: RoutingWeights = ROUTING_WEIGHTS,
): Router {
  // The sort is stable and the skill stands last, so it has to win outright.
  const installed = [...otherSkills, skill].map(offerOf);
  const catchAll = installed.find(({ claimsEverything }) => claimsEverything)?.listing;

  return (prompt) => {
    const [own, common] = [rank(prompt, installed, weights), rank(prompt, panelOffers(), weights)];
    const winner = [own[0], common[0]].find((match) => match && match.strength > 0)?.listing ?? catchAll ?? null;
    return { winner, closest: [...own, ...common].sort((left, right) => right.strength - left.strength) };
  };
}
