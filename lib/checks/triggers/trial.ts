import type { Options } from "@/lib/model/options";
import type { TriggerCase } from "@/lib/model/triggers";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { readBody, type Body } from "./body";
import type { Listing } from "./panel";
import { drawPrompts, ownPrompts, type Prompt } from "./prompts";
import { createRouter, type Router } from "./router";
import { languageOf } from "./terms";

export type TriggerOptions = Pick<Options, "prompts" | "otherSkills">;

export interface Trial {
  cases: TriggerCase[];
  body: Body;
  /** False when the body is in another language than the description, or says nothing: shared words then mean little. */
  isComparable: boolean;
}

const NEGATIVES_SHOWN = 4;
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

export function runTrial(skill: ParsedSkill, { prompts, otherSkills }: TriggerOptions): Trial {
  const body = readBody(skill);
  const language = languageOf(skill.description.slice(0, 2_000));
  const sharesLanguage =
    body.language === null || (language ?? "english") === body.language || isUnknown(language, body);
  const isComparable = sharesLanguage && body.keywords.length >= FEWEST_KEYWORDS;
  const { listing, route } = contestOf(skill, otherSkills);

  const routed = (prompt: Prompt): { result: TriggerCase; strength: number } => {
    const isOffered = skill.autoInvoked || prompt.type === "direct";
    const matches = route(prompt.prompt).filter((match) => isOffered || match.listing !== listing);
    const expected = isOffered ? prompt.expected : "no-trigger";
    const met = meetsExpectation(expected, matches[0]?.listing === listing);
    const passed = !met && prompt.from && !isComparable ? null : met;
    return {
      result: { ...prompt, expected, winner: matches[0]?.listing.name ?? null, passed },
      strength: matches.find((match) => match.listing === listing)?.strength ?? 0,
    };
  };

  const drawn = drawPrompts(skill, body).map(routed);
  // Of some thirty unrelated requests, only those that the skill came closest to taking are worth showing.
  const negatives = drawn
    .filter(({ result }) => result.type === "negative")
    .sort((left, right) => Number(left.result.passed) - Number(right.result.passed) || right.strength - left.strength)
    .slice(0, NEGATIVES_SHOWN);
  const all = [
    ...drawn.filter(({ result }) => result.type !== "negative"),
    ...negatives,
    ...ownPrompts(prompts).map(routed),
  ];
  return { cases: all.map(({ result }) => result), body, isComparable };
}

function isUnknown(language: string | null, body: Body): boolean {
  return language === null && body.language !== "unspaced" && body.language !== "other-alphabet";
}
