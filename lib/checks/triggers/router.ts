import {
  isRuledOut,
  measureSigns,
  offerOf,
  panelOffers,
  requestOf,
  weighSigns,
  type Offer,
  type RoutingWeights,
} from "./match";
import type { Listing } from "./panel";
import ROUTING_WEIGHTS from "./routing.generated.json";

export interface Match {
  listing: Listing;
  /** By name and description alone, which is all that is known of a competitor. */
  strength: number;
  /** The request is reason enough to load it. */
  isEnough: boolean;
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
  const request = requestOf(prompt);
  const lowerPrompt = prompt.toLowerCase();
  return offers
    .flatMap((offer): Match[] => {
      const { listing, terms } = offer;
      if (lowerPrompt.includes(listing.name.toLowerCase()) && namesSkill(prompt, listing.name)) {
        return [{ listing, strength: NAMED_STRENGTH, isEnough: true }];
      }
      if (![...request.terms].some((term) => terms.has(term))) return [];
      const signs = measureSigns(request, offer);
      const isEnough = weighSigns(signs, weights) > 0 && !isRuledOut(request, offer);
      return [{ listing, strength: weighSigns({ ...signs, related: 0 }, weights), isEnough }];
    })
    .sort((left, right) => right.strength - left.strength);
}

/**
 * The panel's claim to a request is one of the signs against an installed skill, so the panel wins only what no
 * installed skill does.
 */
export function createRouter(skill: Offer, otherSkills: Listing[], weights: RoutingWeights = ROUTING_WEIGHTS): Router {
  // The sort is stable and the skill stands last, so it has to win outright.
  const installed = [...otherSkills.map((listing) => offerOf(listing)), skill];
  const catchAll = installed.find(({ claimsEverything }) => claimsEverything)?.listing;

  return (prompt) => {
    const [own, common] = [rank(prompt, installed, weights), rank(prompt, panelOffers(), weights)];
    const winner = [...own, ...common].find(({ isEnough }) => isEnough)?.listing ?? catchAll ?? null;
    return { winner, closest: [...own, ...common].sort((left, right) => right.strength - left.strength) };
  };
}
