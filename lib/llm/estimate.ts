import { estimateTokens } from "@/lib/checks/tokens";
import type { EvaluatedSkill } from "@/lib/model/analysis";
import { obstacleToTests } from "@/lib/scoring/blockers";
import { readEvals } from "./functional/evals";
import { uncoveredCategories, WANTED_TASKS } from "./functional/generate-tasks";
import { BODY_CHARACTERS, PROMPT_COUNTS } from "./live-prompts";
import { RUNS_PER_PROMPT } from "./live-triggers";
import { COMPANION_CHARACTERS, isBorderline, MAX_SETTLED_POINTERS } from "./pointers";
import { batchesOf } from "./security-review";
import { excerptOf, mainTextOf, skillFilesOf, textOf, type SkillFiles } from "./subject";

/** Tokens that a request takes beside the skill's text: instructions, schema and a likely reply. */
const OVERHEAD = {
  rubric: 2_200,
  security: 800,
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
    ...batchesOf(skill).batches.map((batch) => OVERHEAD.security + sum(batch.map(({ text }) => estimateTokens(text)))),
    ...borderline.map(
      ({ path }) => OVERHEAD.pointer + estimateTokens(excerptOf(textOf(skill, path) ?? "", COMPANION_CHARACTERS)),
    ),
  ];
  if (evaluation.mode === "full" && !obstacleToTests(evaluation)) {
    const prompts = 1 + sum(Object.values(PROMPT_COUNTS)) + evaluation.options.prompts.length;
    const writing = OVERHEAD.prompts + estimateTokens(excerptOf(mainText, BODY_CHARACTERS));
    if (evaluation.skill.autoInvoked) parts.push(writing + prompts * RUNS_PER_PROMPT * OVERHEAD.choice);
    parts.push(functionalTokens(skill, mainTokens));
  }
  return Math.ceil(sum(parts) / 1_000) * 1_000;
}
