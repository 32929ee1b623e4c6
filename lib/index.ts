// The library: the commands of the same names, which return their JSON in place of printing it.
import type { AuditFlags, EvaluationFlags } from "./cli/flags";
import { readGate } from "./cli/gate/gate";
import { flagsFrom, type AuditOptions, type CheckOptions, type CompareOptions } from "./cli/library-options";
import { readOptions } from "./cli/read-options";
import { startAudit } from "./cli/runs/audit";
import { checkContenders, checkSkill, resultOfChecks } from "./cli/runs/check";
import { withSession } from "./cli/session";
import { settingsWith } from "./cli/settings";
import { usageError } from "./cli/user-files";
import { auditJsonEnd, skillJson, type AuditJsonEnd, type SkillJson } from "./cli/writers/audit";
import { checkJson, compareJson, type CheckJson, type CompareJson } from "./cli/writers/check-json";
import type { Origin } from "./model/package";

export type { BentoReport } from "./bento/schema";
export { isSkillbentoError, type SkillbentoError } from "./model/errors";
export type { Evaluation } from "./model/evaluation";
export type { AuditOptions, CheckOptions, CompareOptions };

export type CheckResult = CheckJson;
export type CompareResult = CompareJson;
export type AuditResult = AuditJsonEnd & { origin: Origin; skills: SkillJson[] };

/** A program in plain JavaScript can pass anything. */
function textOf(target: unknown): string {
  if (typeof target === "string" && target.trim() !== "") return target;
  throw usageError("Give the target as text: a path, a link or an install command.");
}

/** Reports on one skill. A skill that fails is a result; this rejects only when nothing could be checked. */
export async function check(target: string, options: CheckOptions = {}): Promise<CheckResult> {
  const flags = flagsFrom<EvaluationFlags & Pick<CheckOptions, "skill" | "here">>("check", options);
  const { skill, here, judge } = flags;
  const request = {
    target: textOf(target),
    skill,
    here,
    options: await readOptions(flags),
    gate: await readGate(flags),
  };
  const checked = await withSession(settingsWith(flags), { workers: 0, wantsModel: judge, isSilent: true }, (session) =>
    checkSkill(session, request),
  );
  return checkJson(checked, resultOfChecks(request.gate, [checked]).oversight);
}

/** Compares two to four skills. */
export async function compare(targets: string[], options: CompareOptions = {}): Promise<CompareResult> {
  const flags = flagsFrom<EvaluationFlags>("compare", options);
  const request = { options: await readOptions(flags), gate: await readGate(flags) };
  const sessionOptions = { workers: 0, wantsModel: flags.judge, isSilent: true };
  const contenders = await withSession(settingsWith(flags), sessionOptions, (session) =>
    checkContenders(session, [targets].flat().map(textOf), request),
  );
  return compareJson(contenders, resultOfChecks(request.gate, contenders).oversight);
}

/** Checks every skill in a folder, a repository or a site. With `installed: true`, the target is null. */
export async function audit(target: string | null, options: AuditOptions = {}): Promise<AuditResult> {
  const flags = flagsFrom<AuditFlags>("audit", options);
  if (flags.installed && target) throw usageError("Give either a target or `installed: true`, and not both.");
  const settings = settingsWith(flags);
  const request = {
    target: flags.installed ? null : textOf(target),
    options: await readOptions(flags),
    gate: await readGate(flags),
    flags,
  };
  const sessionOptions = {
    workers: settings.workers,
    wantsModel: flags.judge,
    omitsFiles: !flags.judge,
    isSilent: true,
  };
  return withSession(settings, sessionOptions, async (session) => {
    const { survey, skills: audited, finish } = await startAudit(session, request);
    const skills: SkillJson[] = [];
    for await (const skill of audited) skills.push(skillJson(skill));
    return { origin: survey.listing.origin, skills, ...auditJsonEnd(await finish()) };
  });
}
