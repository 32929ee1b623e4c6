import { collectionRow } from "@/lib/audit/collection-row";
import type { EvaluatedSkill } from "@/lib/model/analysis";
import { MAX_COMPARED, MIN_COMPARED } from "@/lib/model/comparison";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import type { RequirementHere } from "@/lib/model/here";
import type { Options } from "@/lib/model/options";
import { pluginSubject } from "@/lib/policy/subject";
import type { Gate } from "../gate/gate";
import { outcomeOf, skillOutcome, type Outcome } from "../gate/outcome";
import { resultOf, type RunResult } from "../gate/result";
import { folderOnDisk, placeOf } from "../places";
import type { Session } from "../session";
import { usageError } from "../user-files";
import { exclusionIn } from "./survey";

export interface CheckedSkill {
  evaluated: EvaluatedSkill;
  /** The skill's own, and then that of the plugin that would be installed with it. */
  outcomes: [Outcome, ...Outcome[]];
  here?: RequirementHere[];
}

export interface CheckRequest {
  target: string;
  /** The name or folder that chooses among several. */
  skill?: string;
  /** Also look for what the skill needs on this computer. */
  here?: boolean;
  options: Options;
  gate: Gate;
}

/** Evaluates one skill and puts it through the gate. It prints nothing. */
export async function checkSkill(
  session: Session,
  { target, skill, here, options, gate }: CheckRequest,
): Promise<CheckedSkill> {
  const place = placeOf(target);
  const evaluated = await session.evaluate(target, options, { skill, isLeftOut: exclusionIn(place, gate.rules) });
  const { evaluation } = evaluated;
  const plugins = evaluation.plugin ? [pluginSubject(evaluation.plugin, evaluation.origin)] : [];
  const computer = { env: process.env, cwd: process.cwd(), skillFolder: folderOnDisk(place, evaluation.skill.path) };
  return {
    evaluated,
    here: here ? (await import("../here/check-here")).checkHere(evaluation.fit.requirements, computer) : undefined,
    outcomes: [skillOutcome(evaluation, place, gate), ...plugins.map((plugin) => outcomeOf(plugin, place, gate))],
  };
}

/** `--skill` cannot say which target it is for, so the list of choices is left out with its hint. */
function naming(position: number, error: unknown): unknown {
  if (!isSkillbentoError(error)) return error;
  const hint = error.code === "several-skills" ? " Give the skill's own folder or link." : "";
  return new SkillbentoError(error.code, error.status, `Skill ${position}: ${error.message}${hint}`);
}

export async function checkContenders(
  session: Session,
  targets: string[],
  request: Pick<CheckRequest, "options" | "gate">,
): Promise<CheckedSkill[]> {
  if (targets.length < MIN_COMPARED || targets.length > MAX_COMPARED) {
    throw usageError(
      `Give ${MIN_COMPARED} to ${MAX_COMPARED} skills to compare, not ${targets.length}. Put each install command in quotes.`,
    );
  }
  const contenders: CheckedSkill[] = [];
  for (const [index, target] of targets.entries()) {
    const checking = checkSkill(session, { ...request, target });
    contenders.push(await checking.catch((error: unknown) => Promise.reject(naming(index + 1, error))));
  }
  return contenders;
}

export function resultOfChecks(gate: Gate, checked: CheckedSkill[]): RunResult {
  const rows = checked.map(({ evaluated, outcomes: [{ name, folder }] }) =>
    collectionRow({ name, path: folder, result: evaluated }),
  );
  return resultOf(gate, { rows, outcomes: checked.flatMap(({ outcomes }) => outcomes) });
}
