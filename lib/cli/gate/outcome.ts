import { count, formatNumber } from "@/lib/model/words";
import type { Problem } from "@/lib/export/problems";
import { sarifSkillOf, type SarifSkill } from "@/lib/export/sarif";
import type { Evaluation } from "@/lib/model/evaluation";
import { GRADE_SCALE, type EvaluationFlags } from "../flags";
import { joinPaths, type Place } from "../places";
import type { Baseline, KnownSkill } from "./baseline";

export interface GateRules extends Pick<EvaluationFlags, "minScore" | "minGrade" | "maxDrop"> {
  baseline?: Baseline;
}

export interface Outcome extends SarifSkill {
  mainFile: string;
  /** The skill's folder as seen from where the command ran. */
  shownFolder: string;
  /** The problems that fail it: errors, less those in the baseline. */
  failures: Problem[];
  /** Scores that fail it. */
  shortfalls: string[];
  passed: boolean;
}

export async function readGateRules({ minScore, minGrade, maxDrop, baseline }: EvaluationFlags): Promise<GateRules> {
  if (baseline === undefined) return { minScore, minGrade };
  return { minScore, minGrade, maxDrop, baseline: await (await import("./baseline")).readBaseline(baseline) };
}

function underFloors({ score, grade }: Evaluation, { minScore, minGrade }: GateRules): string[] {
  const shortfalls: string[] = [];
  if (minScore !== undefined && score.total !== null && score.total < minScore) {
    shortfalls.push(`The score, ${formatNumber(score.total)}, is under --min-score ${minScore}.`);
  }
  if (minGrade !== undefined && GRADE_SCALE.indexOf(grade.letter) > GRADE_SCALE.indexOf(minGrade)) {
    shortfalls.push(`The grade, ${grade.letter}, is under --min-grade ${minGrade}.`);
  }
  return shortfalls;
}

/** The two rubrics are compared, not the mode's total, so that a baseline holds for any mode. */
function drops(now: SarifSkill["scores"], before: KnownSkill["scores"], maxDrop: number): string[] {
  return (["quality", "grade"] as const).flatMap((rubric) => {
    const [from, to] = [before[rubric], now[rubric]];
    if (from === null || to === null || from - to <= maxDrop) return [];
    return [`The ${rubric} fell from ${formatNumber(from)} to ${formatNumber(to)} points.`];
  });
}

function shortfallsOf(
  evaluation: Evaluation,
  skill: SarifSkill,
  known: KnownSkill | undefined,
  rules: GateRules,
): string[] {
  if (known === undefined) return underFloors(evaluation, rules);
  // Another version of the scorer gives other numbers for the same text.
  if (known.engineVersion !== evaluation.engineVersion) return [];
  const lower = drops(skill.scores, known.scores, rules.maxDrop ?? 0);
  const hasSlipped = drops(skill.scores, known.scores, 0).length > 0;
  return [...lower, ...(hasSlipped ? underFloors(evaluation, rules) : [])];
}

export function outcomeOf(evaluation: Evaluation, place: Place, rules: GateRules): Outcome {
  const skill = { ...sarifSkillOf(evaluation), folder: joinPaths(place.fromRepository, evaluation.skill.path) };
  const known = rules.baseline?.(skill);
  const problems = rules.baseline
    ? skill.problems.map((problem) => ({ ...problem, isKnown: known?.fingerprints.has(problem.fingerprint) ?? false }))
    : skill.problems;
  const failures = problems.filter((problem) => problem.level === "error" && !problem.isKnown);
  const shortfalls = shortfallsOf(evaluation, skill, known, rules);
  return {
    ...skill,
    mainFile: evaluation.skill.mainFile,
    shownFolder: joinPaths(place.fromHere, evaluation.skill.path),
    problems,
    failures,
    shortfalls,
    passed: failures.length === 0 && shortfalls.length === 0,
  };
}

export function withShownPaths({ shownFolder }: Outcome, problems: Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, file: joinPaths(shownFolder, problem.file) }));
}

/** Why a skill fails, in sentences. */
export function reasonsOf({ failures, shortfalls }: Outcome): string[] {
  const inGroup = (group: Problem["group"]): number => failures.filter((problem) => problem.group === group).length;
  const novelty = failures.some((problem) => problem.isKnown === false) ? "new " : "";
  return [
    ...(inGroup("gate") > 0 ? [`${count(inGroup("gate"), `${novelty}failure`)} of the basic checks.`] : []),
    ...(inGroup("security") > 0 ? [`${count(inGroup("security"), `${novelty}high security finding`)}.`] : []),
    ...(inGroup("coverage") > 0 ? ["The security scan is incomplete."] : []),
    ...shortfalls,
  ];
}

/** The `gate` field of JSON output. */
export function gateField(outcome: Outcome): { passed: boolean; reasons: string[]; folder: string } {
  return { passed: outcome.passed, reasons: reasonsOf(outcome), folder: outcome.folder };
}
