import { messageOf } from "@/lib/model/errors";
import type { AgentRun, Functional, FunctionalTask } from "@/lib/model/functional";
import { functionalNotRun } from "@/lib/model/functional-scale";
import type { ModelSession } from "../model/session";
import type { Run } from "../run";
import { sandboxProblem } from "../sandbox/sandbox";
import type { SkillFiles } from "../subject";
import { attemptTask } from "./agent";
import { readEvals } from "./evals";
import { generateTasks, uncoveredCategories } from "./generate-tasks";
import { gradeAttempt } from "./grade";
import { scoreFunctional } from "./score";
import type { Task } from "./task";

/** After this many tasks in a row with no result, the rest would only wait for the same failure. */
const FAILED_TASKS = 2;

function skipped(outcome: AgentRun["outcome"], reason: string | undefined): AgentRun {
  return { outcome, reason, expectations: [], transcript: [], tokens: 0, seconds: 0 };
}

async function runAgent(session: ModelSession, task: Task, skill: SkillFiles | null): Promise<AgentRun> {
  if (task.missingFiles.length > 0) {
    const files = task.missingFiles.join(", ");
    return skipped("could-not-run", `It needs ${files}, and only the skill's text files are available.`);
  }
  const attempt = await attemptTask(session, task, skill);
  const { transcript, tokens, seconds, failure } = attempt;
  if (failure) return { ...failure, expectations: [], transcript, tokens, seconds };
  try {
    return { ...(await gradeAttempt(session, task, attempt)), transcript, tokens, seconds };
  } catch (error) {
    session.signal?.throwIfAborted();
    return { ...skipped("error", messageOf(error)), transcript, tokens, seconds };
  }
}

/** A sandbox does not outlive its process, so only a whole run is recalled. One that failed is tried again. */
function runAgentOnce(session: ModelSession, task: Task, skill: SkillFiles | null): Promise<AgentRun> {
  const work = (): Promise<AgentRun> => runAgent(session, task, skill);
  return session.recall({ task, hasSkill: skill !== null }, work, ({ outcome }) => outcome !== "error");
}

/** One of each category first, so that a budget that runs out still leaves all four measured. */
function interleaved(tasks: Task[]): Task[] {
  const roundOf = (task: Task): number => tasks.filter(({ category }) => category === task.category).indexOf(task);
  return tasks.toSorted((left, right) => roundOf(left) - roundOf(right));
}

async function planTasks(run: Run, skill: SkillFiles): Promise<Task[]> {
  const { tasks, problem } = readEvals(skill);
  if (problem) run.note(problem);
  const uncovered = uncoveredCategories(tasks);
  if (uncovered.length === 0) return tasks;
  run.report("Writing functional tasks");
  const generated = await run.attempt("writing functional tasks", () => generateTasks(run.session, skill, uncovered));
  return [...tasks, ...(generated ?? [])];
}

export async function runFunctional(run: Run, skill: SkillFiles): Promise<Functional> {
  const problem = await sandboxProblem();
  if (problem) return functionalNotRun(`Nothing was executed. ${problem}`);
  const tasks = interleaved(await planTasks(run, skill));
  if (tasks.length === 0)
    return { ...functionalNotRun(`No tasks could be written. ${run.lastFailure ?? ""}`.trim()), status: "error" };

  const results: FunctionalTask[] = [];
  for (const task of tasks) {
    run.report(`Running functional task ${results.length + 1} of ${tasks.length}`, results.length, tasks.length);
    const recent = results.slice(-FAILED_TASKS).filter(({ withSkill }) => withSkill.outcome === "error");
    const givenUp = recent.length === FAILED_TASKS ? skipped("error", recent[0]?.withSkill.reason) : null;
    const [withSkill, withoutSkill] = givenUp
      ? [givenUp, givenUp]
      : await Promise.all([runAgentOnce(run.session, task, skill), runAgentOnce(run.session, task, null)]);
    results.push({ category: task.category, source: task.source, prompt: task.prompt, withSkill, withoutSkill });
  }
  const failed = results
    .flatMap(({ withSkill, withoutSkill }) => [withSkill, withoutSkill])
    .find(({ outcome }) => outcome === "error");
  if (failed) run.fail("some functional runs", failed.reason ?? "");
  return scoreFunctional(results);
}
