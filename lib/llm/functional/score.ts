import { tenths } from "@/lib/model/words";
import type { AgentRun, Functional, FunctionalTask } from "@/lib/model/functional";
import { FUNCTIONAL_CATEGORIES, FUNCTIONAL_MAX } from "@/lib/model/functional-scale";

function isGraded(run: AgentRun): boolean {
  return run.outcome === "graded";
}

/** Each task weighs the same, however many expectations it has. */
function shareMet(runs: AgentRun[]): number {
  const shares = runs.map(({ expectations }) => expectations.filter(({ met }) => met).length / expectations.length);
  return shares.reduce((sum, share) => sum + share, 0) / shares.length;
}

function gainOf(tasks: FunctionalTask[]): number | null {
  const paired = tasks.filter(({ withSkill, withoutSkill }) => isGraded(withSkill) && isGraded(withoutSkill));
  if (paired.length === 0) return null;
  const gain = shareMet(paired.map((task) => task.withSkill)) - shareMet(paired.map((task) => task.withoutSkill));
  return Math.round(gain * 100) || 0;
}

function reasonFor(runs: AgentRun[]): string {
  const graded = runs.filter(isGraded);
  const marks = graded.flatMap(({ expectations }) => expectations);
  const met = marks.filter((mark) => mark.met).length;
  const leftOut = (outcome: AgentRun["outcome"], what: string): string => {
    const those = runs.filter((run) => run.outcome === outcome);
    const cause = outcome === "error" ? ` ${those[0]?.reason}` : "";
    return those.length === 0
      ? ""
      : `${those.length} of ${runs.length} tasks ${what}, which does not count against the skill.${cause}`;
  };
  return [
    graded.length > 0 ? `With the skill, the agent met ${met} of ${marks.length} expectations.` : "",
    leftOut("could-not-run", "could not run here"),
    leftOut("error", "got no result from the model"),
  ]
    .filter(Boolean)
    .join(" ");
}

/** Points come from the runs with the skill. A category with no graded run leaves the total and the maximum alike. */
export function scoreFunctional(tasks: FunctionalTask[]): Functional {
  const categories = FUNCTIONAL_CATEGORIES.map((category) => {
    const runs = tasks
      .filter((task) => task.category === category.id)
      .map((task) => task.withSkill)
      .filter(isGraded);
    return { ...category, score: runs.length === 0 ? null : tenths(category.max * shareMet(runs)) };
  });
  const measured = categories.filter(({ score }) => score !== null);
  const attainable = measured.reduce((sum, { max }) => sum + max, 0);
  const runs = tasks.map((task) => task.withSkill);
  const unmeasured = runs.some((run) => run.outcome === "error") ? "error" : "not-run";
  return {
    status: attainable === FUNCTIONAL_MAX ? "model-judged" : attainable > 0 ? "incomplete" : unmeasured,
    score: attainable === 0 ? null : tenths(measured.reduce((sum, { score }) => sum + (score ?? 0), 0)),
    max: FUNCTIONAL_MAX,
    attainable,
    reason: reasonFor(runs),
    categories,
    tasks,
    taskSource: tasks.some((task) => task.source === "evals") ? "evals" : "generated",
    gain: gainOf(tasks),
  };
}
