import type { Options } from "@/lib/model/options";
import type { TriggerCase } from "@/lib/model/triggers";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { readBody, type Body } from "./body";
import { offerOf } from "./match";
import type { Listing } from "./panel";
import { directPrompt, drawPrompts, negativePrompts, ownPrompts, shippedPrompts, type Prompt } from "./prompts";
import { createRouter, namesSkill, type Router } from "./router";
import type { ShippedSet } from "./shipped-set";
import { languageOf, termsOf } from "./terms";

export type TriggerOptions = Pick<Options, "prompts" | "otherSkills">;

export interface Trial {
  cases: TriggerCase[];
  /** The requests on other subjects that the skill came closest to taking. */
  unrelated: TriggerCase[];
  body: Body;
  /** False when the body is in another language than the description, or says too little to confirm it. */
  isComparable: boolean;
}

const NEGATIVES_SHOWN = 4;
const SUBJECT_KEYWORDS = 40;
const OPENING_TERMS = 5;
const FEWEST_KEYWORDS = 3;
const NO_SHARED_TERM = -100;

/** The skill and its competitors. A list of installed skills holds the skill itself, which is no competitor. */
export function contestOf(
  skill: ParsedSkill,
  otherSkills: Listing[],
  body = readBody(skill),
): { listing: Listing; route: Router } {
  const listing = { name: skill.name, description: skill.description };
  const rivals = otherSkills.filter(({ name }) => name !== skill.name);
  return { listing, route: createRouter(offerOf(listing, body.recurring), rivals) };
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

function usesOtherScript(text: string): boolean {
  return ["unspaced", "other-alphabet"].includes(languageOf(text.slice(0, 2_000)) ?? "");
}

/** The author's own set, where there is one, takes the place of the prompts that would be drawn from the body. */
export function runTrial(skill: ParsedSkill, { prompts, otherSkills }: TriggerOptions, shipped?: ShippedSet): Trial {
  const body = readBody(skill);
  const subject = termsOf([skill.name, ...body.keywords.slice(0, SUBJECT_KEYWORDS).map(({ word }) => word)].join(" "));
  const isComparable = body.keywords.length >= FEWEST_KEYWORDS && sharesLanguage(skill.description, body);
  const { listing, route } = contestOf(skill, otherSkills, body);

  const routed = (prompt: Prompt): { result: TriggerCase; strength: number } => {
    const isOffered = skill.autoInvoked || prompt.type === "direct" || namesSkill(prompt.prompt, skill.name);
    const routing = route(prompt.prompt);
    const winner = isOffered || routing.winner !== listing ? routing.winner : null;
    const expected = isOffered ? prompt.expected : "no-trigger";
    const met = meetsExpectation(expected, winner === listing);
    // An agent matches meaning across languages, so the lack of a shared word is no miss.
    const isForeign =
      prompt.from?.file === skill.main.path
        ? !isComparable
        : expected === "trigger" && usesOtherScript(prompt.prompt) !== usesOtherScript(skill.description);
    const passed = !met && isForeign ? null : met;
    return {
      result: { ...prompt, expected, winner: winner?.name ?? null, passed },
      strength: routing.closest.find((match) => match.listing === listing)?.strength ?? NO_SHARED_TERM,
    };
  };

  // Of up to thirty-odd unrelated requests, only those that the skill came closest to taking are worth showing.
  const unrelated = negativePrompts(subject)
    .map(routed)
    .sort((left, right) => Number(left.result.passed) - Number(right.result.passed) || right.strength - left.strength)
    .slice(0, NEGATIVES_SHOWN)
    .map(({ result }) => result);
  const casesOf = (list: Prompt[]): TriggerCase[] => list.map((prompt) => routed(prompt).result);
  const given = new Set(prompts.map(({ text }) => text));
  const drawn = shipped
    ? casesOf(shippedPrompts(shipped).filter(({ prompt }) => !given.has(prompt)))
    : [...casesOf(drawPrompts(skill, body)), ...unrelated];
  const cases = [...casesOf([directPrompt(skill)]), ...drawn, ...casesOf(ownPrompts(prompts))];
  return { cases, unrelated, body, isComparable };
}
