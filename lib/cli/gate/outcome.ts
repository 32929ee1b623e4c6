import type { Problem } from "@/lib/export/problems";
import type { SarifSubject } from "@/lib/export/sarif";
import type { AnswerLevel } from "@/lib/model/answer-levels";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Drift } from "@/lib/model/oversight";
import { totalsOf } from "@/lib/model/rubric-totals";
import { count } from "@/lib/model/words";
import { applyRules } from "@/lib/policy/apply-rules";
import { driftOf, unapprovedProblem } from "@/lib/policy/drift";
import { sourceAddress } from "@/lib/policy/source-address";
import { skillSubject, type Subject } from "@/lib/policy/subject";
import { folderOnDisk, joinPaths, lockKeyOf, spellingsOf, type Place } from "../places";
import type { KnownSubject } from "./baseline";
import type { Gate } from "./gate";
import { shortfallsOf } from "./shortfalls";

/** What the gate makes of one skill or plugin. */
export interface Outcome extends SarifSubject {
  subject: Subject;
  /** Its folder as seen from where the command ran. */
  shownFolder: string;
  lockKey: string;
  /** Its answer, less what the rules accept or leave out. */
  answer: AnswerLevel;
  /** How many findings lie in folders that the rules leave out. */
  leftOut: number;
  known?: KnownSubject;
  /** How it differs from the lock. */
  unapproved?: Drift;
  /** Scores that fail it. */
  shortfalls: string[];
  /** Why a model that was asked for gave no result. */
  modelFailure?: string;
  /** It needs what `--policy` rules out, which lowers the fit score and fails nothing. */
  breaksPolicy?: boolean;
}

function withRecordedSource(subject: Subject, place: Place, { findRecord }: Gate): Subject {
  const folder = folderOnDisk(place, subject.path);
  const recorded = folder && findRecord?.(folder)?.source;
  return recorded ? { ...subject, source: sourceAddress(recorded) } : subject;
}

/** A baseline excuses old findings. It never excuses a broken rule, or a finding whose acceptance has run out. */
function againstBaseline(problem: Problem, known: KnownSubject | undefined): Problem {
  const isKnown = known?.fingerprints.has(problem.fingerprint) ?? false;
  const isExcused = isKnown && problem.group !== "rules" && problem.expired === undefined;
  return { ...problem, isKnown, fails: problem.fails && !isExcused };
}

export function outcomeOf(found: Subject, place: Place, gate: Gate): Outcome {
  const { rules, baseline, lock } = gate;
  const subject = withRecordedSource(found, place, gate);
  const { kind, name, path } = subject;
  const [folder, shownFolder] = [joinPaths(place.fromRepository, path), joinPaths(place.fromHere, path)];
  const folderKey = lockKeyOf(place, path, subject.source);
  // The plugins of a marketplace may share one folder.
  const lockKey = kind === "plugin" ? `${folderKey}#${name}` : folderKey;
  // A stranger may name a folder "fixtures" too, so `exclude` reaches into a skill only in a folder that was given.
  const ruling = applyRules(subject, rules, { folders: place.kind === "folder" ? spellingsOf(place, path) : [] });
  const unapproved = lock && driftOf(lock.approved[kind].get(lockKey), subject, shownFolder);
  const known = baseline?.find({ kind, name, folder });
  const problems = [...(unapproved ? [unapprovedProblem(unapproved, subject)] : []), ...ruling.problems].map(
    (problem) => (baseline ? againstBaseline(problem, known) : problem),
  );
  return { ...ruling, kind, name, subject, folder, shownFolder, lockKey, problems, known, unapproved, shortfalls: [] };
}

export function skillOutcome(evaluation: Evaluation, place: Place, gate: Gate): Outcome {
  const { judgement, fit, options } = evaluation;
  const outcome = outcomeOf(skillSubject(evaluation), place, gate);
  const breaksPolicy = options.policy !== undefined && fit.needs.some((need) => !options.policy?.[need]);
  return {
    ...outcome,
    totals: totalsOf(evaluation),
    shortfalls: shortfallsOf(evaluation, outcome.known?.scored, gate),
    modelFailure: judgement?.status === "error" ? ["The model's run failed.", ...judgement.notes].join(" ") : undefined,
    breaksPolicy,
  };
}

export function failuresOf({ problems }: Outcome): Problem[] {
  return problems.filter(({ fails }) => fails);
}

/** What fails it and has no line. */
export function otherFailuresOf({ shortfalls, modelFailure }: Outcome): string[] {
  return modelFailure === undefined ? shortfalls : [...shortfalls, modelFailure];
}

export function hasPassed(outcome: Outcome): boolean {
  return failuresOf(outcome).length === 0 && otherFailuresOf(outcome).length === 0;
}

export function withShownPaths({ shownFolder }: Outcome, problems: Problem[]): Problem[] {
  return problems.map((problem) => ({ ...problem, file: joinPaths(shownFolder, problem.file) }));
}

/** Why it fails, in sentences. */
export function reasonsOf(outcome: Outcome): string[] {
  const failures = failuresOf(outcome);
  const novelty = failures.every(({ isKnown }) => isKnown === false) ? "new " : "";
  const inGroup = (group: Problem["group"]): Problem[] => failures.filter((problem) => problem.group === group);
  const high = inGroup("security").filter(({ level }) => level === "error");
  const counted = (amount: number, noun: string, plural = `${noun}s`): string[] =>
    amount > 0 ? [`${count(amount, noun, plural)}.`] : [];
  const { unapproved } = outcome;
  return [
    ...(unapproved ? [unapproved.change === "added" ? "It is not approved." : "It has changed since approval."] : []),
    ...counted(inGroup("rules").length - (unapproved ? 1 : 0), "rule violation"),
    ...counted(inGroup("gate").length, `${novelty}gate failure`),
    ...counted(high.length, `${novelty}high security finding`),
    ...counted(
      inGroup("security").length - high.length,
      `${novelty}finding to read first`,
      `${novelty}findings to read first`,
    ),
    ...(inGroup("coverage").length > 0 ? ["The security scan is incomplete."] : []),
    ...counted(inGroup("integrity").length, `${novelty}integrity error`),
    ...(failures.some(({ expired }) => expired) ? ["An acceptance has expired."] : []),
    ...otherFailuresOf(outcome),
  ];
}

export interface GateField {
  passed: boolean;
  reasons: string[];
  folder: string;
}

/** The `gate` field of JSON output. A skill fails with the plugin that would be installed along with it. */
export function gateField(outcome: Outcome, ...plugins: Outcome[]): GateField {
  const inPlugins = plugins.flatMap((plugin) => reasonsOf(plugin).map((reason) => `In its plugin: ${reason}`));
  const reasons = [...reasonsOf(outcome), ...inPlugins];
  return { passed: [outcome, ...plugins].every(hasPassed), reasons, folder: outcome.folder };
}
