import path from "node:path";
import type { Problem } from "@/lib/export/problems";
import { gravestOf, isAtLeastAsGrave, type AnswerLevel } from "@/lib/model/answer-levels";
import { coversPath, matchesGlob } from "./patterns";
import type { AcceptedFinding } from "./rules-schema";
import type { Subject } from "./subject";
import type { TeamRules } from "./team-rules";
import { violationsOf } from "./violations";

/** What a team's rules make of one skill or plugin. */
export interface Ruling {
  /** Violations first, then its findings. An accepted one stays in the list, marked, and does not fail. */
  problems: Problem[];
  /** Its answer, less what is accepted or left out. */
  answer: AnswerLevel;
  /** How many findings lie in folders that the rules leave out. */
  leftOut: number;
}

export interface Circumstances {
  /** The paths that its folder goes by on this computer. Without them, every one of its files counts. */
  folders?: string[];
  now?: Date;
}

export function isExcluded({ exclude = [] }: TeamRules, ...paths: string[]): boolean {
  return exclude.some((pattern) => paths.some((each) => coversPath(pattern, each)));
}

/** A date with no time holds through the whole of that day. */
function hasExpired({ expires }: AcceptedFinding, now: Date): boolean {
  if (expires === undefined) return false;
  return now > new Date(expires.includes("T") ? expires : `${expires}T23:59:59.999Z`);
}

/** The entries of `accept` that name this skill or plugin. */
export function acceptancesFor(subject: Subject, rules: TeamRules, folders: string[] = []): AcceptedFinding[] {
  const names = [subject.name, subject.path, ...folders];
  return (rules.accept ?? []).filter(({ skill }) => names.some((name) => matchesGlob(skill, name)));
}

export function accepts({ rule, file }: AcceptedFinding, problem: Problem): boolean {
  return rule === problem.rule && (file === undefined || coversPath(file, problem.file));
}

function withAcceptance(problem: Problem, acceptances: AcceptedFinding[], now: Date): Problem {
  const matching = acceptances.filter((acceptance) => accepts(acceptance, problem));
  const current = matching.find((acceptance) => !hasExpired(acceptance, now));
  if (current) return { ...problem, fails: false, accepted: { reason: current.reason, expires: current.expires } };
  const [past] = matching;
  return past ? { ...problem, expired: { reason: past.reason, expires: past.expires } } : problem;
}

/** Leaves out what lies in an excluded folder within the skill. A skill that was asked for by name is kept whole. */
function withoutExcludedFiles(subject: Subject, rules: TeamRules, folders: string[]): Subject {
  if (rules.exclude === undefined || isExcluded(rules, ...folders)) return subject;
  const counts = ({ file }: { file: string }): boolean =>
    subject.usedFiles.includes(file) || !isExcluded(rules, ...folders.map((folder) => path.posix.join(folder, file)));
  return { ...subject, problems: subject.problems.filter(counts) };
}

export function applyRules(subject: Subject, rules: TeamRules, circumstances: Circumstances = {}): Ruling {
  const { folders = [], now = new Date() } = circumstances;
  const { failOn } = rules;
  const counted = withoutExcludedFiles(subject, rules, folders);
  const acceptances = acceptancesFor(subject, rules, folders);
  const problems = [...violationsOf(counted, rules), ...counted.problems]
    .map((problem) => (failOn && isAtLeastAsGrave(problem.answer, failOn) ? { ...problem, fails: true } : problem))
    .map((problem) => withAcceptance(problem, acceptances, now));
  const findingsIn = ({ problems }: Subject): number => problems.filter(({ isCapability }) => !isCapability).length;
  return {
    problems,
    answer: gravestOf(problems.filter(({ accepted }) => !accepted).map(({ answer }) => answer)),
    leftOut: findingsIn(subject) - findingsIn(counted),
  };
}
