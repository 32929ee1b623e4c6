import { estimateTokens } from "@/lib/checks/tokens";
import type { EvaluatedSkill } from "@/lib/model/analysis";
import type { Evaluation } from "@/lib/model/evaluation";
import { obstacleToTests } from "@/lib/scoring/blockers";
import { readEvals } from "./functional/evals";
import { uncoveredCategories, WANTED_TASKS } from "./functional/generate-tasks";
import { BODY_CHARACTERS, PROMPT_COUNTS } from "./live-prompts";
import { DESCRIPTION_CHARACTERS, RIVALS_OFFERED, RUNS_PER_PROMPT } from "./live-triggers";
import { COMPANION_CHARACTERS, isBorderline, MAX_SETTLED_POINTERS } from "./pointers";
import { testOffline } from "./run-triggers";
import { BATCH_CHARACTERS, readingListOf } from "./security/batches";
import { excerptOf, mainTextOf, skillFilesOf, textOf, type SkillFiles } from "./subject";

/** Tokens that a request takes beside the skill's text: instructions, schema and a likely reply. */
const OVERHEAD = {
  rubric: 2_200,
  security: 1_000,
  pointer: 400,
  prompts: 700,
  choice: 700,
  tasks: 2_500,
  turn: 1_200,
  grade: 2_500,
};
/** How many turns an agent takes is the one thing that cannot be known beforehand. */
const LIKELY_TURNS = 4;

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function securityTokens(skill: SkillFiles): number {
  const texts = readingListOf(skill).texts.map(({ text }) => text);
  const batches = Math.ceil(sum(texts.map((text) => text.length)) / BATCH_CHARACTERS);
  return batches * OVERHEAD.security + sum(texts.map(estimateTokens));
}

/** Each prompt is routed with the closest rivals, so the user's own skills take the place of our short ones. */
function routingTokens(skill: SkillFiles, evaluation: Evaluation): number {
  const { otherSkills } = evaluation.options;
  const prompts = testOffline(skill, evaluation).givenPrompts;
  const rivals = otherSkills.map(({ description }) => estimateTokens(description.slice(0, DESCRIPTION_CHARACTERS)));
  const perRequest = OVERHEAD.choice + (sum(rivals) / Math.max(rivals.length, RIVALS_OFFERED)) * RIVALS_OFFERED;
  const requests = 1 + sum(Object.values(PROMPT_COUNTS)) + prompts.length;
  return RUNS_PER_PROMPT * (requests * perRequest + sum(prompts.map(({ prompt }) => estimateTokens(prompt))));
}

function functionalTokens(skill: SkillFiles, mainTokens: number): number {
  const { tasks } = readEvals(skill);
  const generated = sum(uncoveredCategories(tasks).map((id) => WANTED_TASKS[id].count));
  const perTask = LIKELY_TURNS * (mainTokens + 2 * OVERHEAD.turn) + 2 * OVERHEAD.grade;
  return (generated > 0 ? mainTokens + OVERHEAD.tasks : 0) + (tasks.length + generated) * perTask;
}

export function estimateRun(subject: EvaluatedSkill): number {
  const { evaluation } = subject;
  const skill = skillFilesOf(subject);
  const mainText = mainTextOf(skill);
  const mainTokens = estimateTokens(excerptOf(mainText));
  const borderline = evaluation.content.companions.filter(isBorderline).slice(0, MAX_SETTLED_POINTERS);
  const parts = [
    (evaluation.gates.passed ? 2 : 1) * (mainTokens + OVERHEAD.rubric),
    securityTokens(skill),
    ...borderline.map(
      ({ path }) => OVERHEAD.pointer + estimateTokens(excerptOf(textOf(skill, path) ?? "", COMPANION_CHARACTERS)),
    ),
  ];
  if (evaluation.mode === "full" && !obstacleToTests(evaluation)) {
    const writing = OVERHEAD.prompts + estimateTokens(excerptOf(mainText, BODY_CHARACTERS));
    if (evaluation.skill.autoInvoked) parts.push(writing + routingTokens(skill, evaluation));
    parts.push(functionalTokens(skill, mainTokens));
  }
  return Math.ceil(sum(parts) / 1_000) * 1_000;
}
