import * as z from "zod";
import { PANEL, type Listing } from "@/lib/checks/triggers/panel";
import type { Prompt } from "@/lib/checks/triggers/prompts";
import { contestOf, meetsExpectation } from "@/lib/checks/triggers/trial";
import { messageOf } from "@/lib/model/errors";
import type { TriggerCase, Triggers } from "@/lib/model/triggers";
import { TRIGGERS_MAX } from "@/lib/model/trigger-scale";
import { clip } from "@/lib/skill/evidence";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { ModelSession } from "./model/session";
import { fence, UNTRUSTED_NOTICE } from "./untrusted";

export const RUNS_PER_PROMPT = 3;
export const RIVALS_OFFERED = 10;
const NO_SKILL = "(none)";
export const DESCRIPTION_CHARACTERS = 1_024;
const REPLY_TOKENS = 1_000;
/** After this many prompts in a row with no answer, the rest would only wait for the same failure. */
const SILENT_PROMPTS = 2;
/** The rubric keeps its top band for a skill with no false positive. */
const BEST_WITH_FALSE_POSITIVE = 8;

/** The request that names the skill is the control: it tests the model, whatever the description says. */
const FAILED_CONTROL =
  "The model did not load the skill even when asked for it by name, so its choices measure nothing.";

const INSTRUCTIONS = `You are an AI agent with the skills listed below installed, of which you see only names and descriptions.
Say which one you would load before answering the user's request, or ${NO_SKILL} if you would load none. Do not answer the request.

${UNTRUSTED_NOTICE}`;

interface LiveTest {
  skill: ParsedSkill;
  prompts: Prompt[];
  otherSkills: Listing[];
  onPrompt: (done: number) => void;
}

async function choose(session: ModelSession, prompt: string, offered: Listing[]): Promise<string> {
  const list = offered.map(
    ({ name, description }) => `${name}: ${clip(description, DESCRIPTION_CHARACTERS).replace(/\s+/g, " ")}`,
  );
  const answer = await session.ask({
    name: "skill_choice",
    system: INSTRUCTIONS,
    prompt: `${fence("installed skills", list.join("\n"))}\n\n${fence("the user's request", prompt)}`,
    schema: z.object({ skill: z.enum([...new Set(offered.map(({ name }) => name)), NO_SKILL]) }),
    maxOutputTokens: REPLY_TOKENS,
  });
  return answer.skill;
}

function caseOf(prompt: Prompt, choices: string[], skillName: string): TriggerCase {
  const votesFor = (name: string): number => choices.filter((choice) => choice === name).length;
  const runs = { triggered: votesFor(skillName), answered: choices.length, errors: RUNS_PER_PROMPT - choices.length };
  const triggered = runs.triggered * 2 > runs.answered;
  const [rival] = choices.filter((name) => name !== skillName).sort((left, right) => votesFor(right) - votesFor(left));
  const winner = triggered ? skillName : rival === NO_SKILL ? null : (rival ?? null);
  return { ...prompt, winner, passed: runs.answered === 0 ? null : meetsExpectation(prompt.expected, triggered), runs };
}

/** Routes each prompt three times. `failure` is the first error, if any run had one. */
export async function routeLive(
  session: ModelSession,
  { skill, prompts, otherSkills, onPrompt }: LiveTest,
): Promise<{ cases: TriggerCase[]; failure: string | null }> {
  const { listing, route } = contestOf(skill, otherSkills);
  const cases: TriggerCase[] = [];
  let failure: string | null = null;
  let silent = 0;
  for (const prompt of prompts) {
    onPrompt(cases.length);
    // The closest rivals by wording, since hundreds of installed skills would not fit in every request.
    const closest = [...route(prompt.prompt).closest.map((match) => match.listing), ...otherSkills, ...PANEL];
    const rivals = [...new Set(closest)].filter(({ name }) => name !== skill.name).slice(0, RIVALS_OFFERED);
    // First, in the middle and last, since models favour some places in a list.
    const places = silent < SILENT_PROMPTS ? [0, Math.floor(rivals.length / 2), rivals.length] : [];
    const runs = await Promise.allSettled(
      places.map((place) => choose(session, prompt.prompt, rivals.toSpliced(place, 0, listing))),
    );
    session.signal?.throwIfAborted();

    const choices = runs.flatMap((run) => (run.status === "fulfilled" ? [run.value] : []));
    const failed = runs.find((run) => run.status === "rejected");
    if (failed) failure ??= messageOf(failed.reason);
    silent = choices.length === 0 ? silent + 1 : 0;
    const routed = caseOf(prompt, choices, skill.name);
    if (prompt.type === "direct" && !prompt.own && routed.passed === false)
      return { cases: [], failure: FAILED_CONTROL };
    cases.push(routed);
  }
  return { cases, failure };
}

function tally(cases: TriggerCase[], expected: TriggerCase["expected"]): { triggered: number; answered: number } {
  const runs = cases.flatMap((item) => (item.expected === expected && item.runs ? [item.runs] : []));
  const sum = (field: "triggered" | "answered"): number => runs.reduce((total, run) => total + run[field], 0);
  return { triggered: sum("triggered"), answered: sum("answered") };
}

/** Only answered runs count. Null when they do not cover both sides of the test. */
export function scoreLive(cases: TriggerCase[]): Triggers | null {
  const wanted = tally(cases, "trigger");
  const unwanted = tally(cases, "no-trigger");
  if (wanted.answered === 0 || unwanted.answered === 0) return null;

  const points = TRIGGERS_MAX * (wanted.triggered / wanted.answered) * (1 - unwanted.triggered / unwanted.answered);
  const score = Math.min(
    Math.round(points * 10) / 10,
    unwanted.triggered > 0 ? BEST_WITH_FALSE_POSITIVE : TRIGGERS_MAX,
  );
  const errors = cases.reduce((total, { runs }) => total + (runs?.errors ?? 0), 0);
  const reason =
    `The model loaded the skill in ${wanted.triggered} of ${wanted.answered} runs where it should, ` +
    `and in ${unwanted.triggered} of ${unwanted.answered} where it should not.` +
    (errors > 0 ? ` Runs that gave no answer (${errors}) are left out.` : "");
  return { status: "measured", score, max: TRIGGERS_MAX, reason, cases };
}
