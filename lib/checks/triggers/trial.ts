import type { Options } from "@/lib/model/options";
import type { TriggerCase } from "@/lib/model/triggers";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { readBody, type Body } from "./body";
import type { Listing } from "./panel";
import { drawPrompts, ownPrompts, type Prompt } from "./prompts";
import { createRouter, type Router } from "./router";
import { languageOf, termsOf } from "./terms";

export type TriggerOptions = Pick<Options, "prompts" | "otherSkills">;

export interface Trial {
  cases: TriggerCase[];
  body: Body;
  /** False when the body is in another language than the description, or says too little to confirm it. */
  isComparable: boolean;
}

const NEGATIVES_SHOWN = 4;
const SUBJECT_KEYWORDS = 40;
const OPENING_TERMS = 5;
const FEWEST_KEYWORDS = 3;

/** The skill and its competitors. A list of installed skills holds the skill itself, which is no competitor. */
export function contestOf(skill: ParsedSkill, otherSkills: Listing[]): { listing: Listing; route: Router } {
  const listing = { name: skill.name, description: skill.description };
  const rivals = otherSkills.filter(({ name }) => name !== skill.name);
  return { listing, route: createRouter(listing, rivals) };
}

export function meetsExpectation(expected: TriggerCase["expected"], triggered: boolean): boolean {
  return expected === "maybe" || triggered === (expected === "trigger");
}

/** A text too terse to show its language is taken to share that of any other in the Latin alphabet. */
function sharesLanguage(description: string, body: Body): boolean {
  // The opening has its own say, so that padding in another language cannot switch off the check against the body.
  const [opening = ""] = description.slice(0, 2_000).split(/(?<=[.!?])\s|。/, 1);
  const terms = Array.from(termsOf(opening)).slice(0, OPENING_TERMS);
  const isConfirmed = terms.length >= 2 && terms.filter((term) => body.terms.has(term)).length > terms.length / 2;
  if (isConfirmed || (body.language !== null && languageOf(opening) === body.language)) return true;

  const languages = [languageOf(description.slice(0, 2_000)), body.language];
  const hasOtherScript = languages.includes("unspaced") || languages.includes("other-alphabet");
  return languages[0] === languages[1] || (languages.includes(null) && !hasOtherScript);
}

export function runTrial(skill: ParsedSkill, { prompts, otherSkills }: TriggerOptions): Trial {
  const body = readBody(skill);
  const subject = termsOf([skill.name, ...body.keywords.slice(0, SUBJECT_KEYWORDS).map(({ word }) => word)].join(" "));
  const isComparable = body.keywords.length >= FEWEST_KEYWORDS && sharesLanguage(skill.description, body);
  const { listing, route } = contestOf(skill, otherSkills);

  const routed = (prompt: Prompt): { result: TriggerCase; strength: number } => {
    const isOffered = skill.autoInvoked || prompt.type === "direct";
    const matches = route(prompt.prompt).filter((match) => isOffered || match.listing !== listing);
    const expected = isOffered ? prompt.expected : "no-trigger";
    const met = meetsExpectation(expected, matches[0]?.listing === listing);
    // An agent matches meaning across languages, so the lack of a shared word is no miss.
    const passed = !met && prompt.from && !isComparable ? null : met;
    return {
      result: { ...prompt, expected, winner: matches[0]?.listing.name ?? null, passed },
      strength: matches.find((match) => match.listing === listing)?.strength ?? 0,
    };
  };

  const drawn = drawPrompts(skill, body, subject).map(routed);
  const others = drawn.filter(({ result }) => result.type !== "negative");
  // Of up to thirty-odd unrelated requests, only those that the skill came closest to taking are worth showing.
  const negatives = drawn
    .filter(({ result }) => result.type === "negative")
    .sort((left, right) => Number(left.result.passed) - Number(right.result.passed) || right.strength - left.strength)
    .slice(0, NEGATIVES_SHOWN);
  const cases = [...others, ...negatives, ...ownPrompts(prompts).map(routed)].map(({ result }) => result);
  return { cases, body, isComparable };
}
