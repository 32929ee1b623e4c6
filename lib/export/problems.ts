import { createHash } from "node:crypto";
import type { AnswerLevel } from "@/lib/model/answer-levels";
import type { Evaluation } from "@/lib/model/evaluation";
import { failsSkill, isCapabilityNote } from "@/lib/model/fails-skill";
import type { Finding } from "@/lib/model/finding";
import type { IntegrityFinding } from "@/lib/model/integrity";
import type { Plugin } from "@/lib/model/plugin";
import type { Security, SecurityFinding } from "@/lib/model/security";
import { answerOf } from "@/lib/scoring/answer";

export type Level = "error" | "warning" | "note";

/** The entry of a team's rules that covers a finding. */
export interface Acceptance {
  reason: string;
  expires?: string;
}

/** Any finding of an evaluation, in one form. */
export interface Problem extends Finding {
  group: "gate" | "security" | "coverage" | "integrity" | "portability" | "syntax" | "style" | "rules";
  level: Level;
  /** The answer that this problem alone would give. */
  answer: AnswerLevel;
  /** Whether it sets the exit code. An integrity error does so only under `--fail-on faulty`. */
  fails: boolean;
  /** A plain fact, such as "It starts git", which is never counted as a finding. */
  isCapability?: boolean;
  authorNote?: string;
  /** Unique within the skill, and unchanged when the line moves. */
  fingerprint: string;
  /** Whether the baseline has it too. Unset without a baseline. */
  isKnown?: boolean;
  accepted?: Acceptance;
  /** An acceptance whose last day has passed. */
  expired?: Acceptance;
}

export type UnprintedProblem = Omit<Problem, "fingerprint">;
type Weight = Pick<Problem, "group" | "level" | "answer" | "fails">;

const LEVEL_ORDER: Record<Level, number> = { error: 0, warning: 1, note: 2 };
const FAILED_GATE: Weight = { group: "gate", level: "error", answer: "faulty", fails: true };
const NOTHING_UNREAD = { status: "measured", coverage: { total: 0, scanned: 0, files: [] as never[] } } as const;

export function digestOf(...parts: (string | number)[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

function remark(group: Problem["group"], level: Level): (finding: Finding) => UnprintedProblem {
  return (finding) => ({ ...finding, group, level, answer: "clear", fails: false });
}

function securityProblem(finding: SecurityFinding, security: Security): UnprintedProblem {
  const fails = failsSkill(finding);
  const isCapability = isCapabilityNote(finding);
  const isMinor = isCapability || (finding.severity === "low" && !finding.review);
  return {
    ...finding,
    group: "security",
    level: fails ? "error" : isMinor ? "note" : "warning",
    answer: answerOf({ security: { ...security, ...NOTHING_UNREAD, findings: [finding] } }).level,
    fails,
    isCapability,
  };
}

function integrityProblem(finding: IntegrityFinding): UnprintedProblem {
  const isError = finding.severity === "error";
  return {
    ...finding,
    severity: isError ? "high" : "medium",
    group: "integrity",
    level: finding.severity,
    answer: isError ? "faulty" : "clear",
    fails: false,
  };
}

/** An incomplete scan fails a skill, so it needs findings of its own: one for each unread file that matters. */
function coverageProblems(security: Security, mainFile: string, hashOf: (file: string) => string): UnprintedProblem[] {
  if (security.status === "measured" || security.status === "model-judged") return [];
  const unread = security.coverage.files.filter((file) => !file.scanned && file.matters);
  if (unread.length === 0 && security.passed) return [];
  const places = unread.length > 0 ? unread : [{ path: mainFile, reason: undefined }];
  return places.map(({ path, reason }) => ({
    group: "coverage",
    level: "error",
    answer: "review",
    fails: true,
    rule: "incomplete-scan",
    severity: "high",
    title: "Not scanned",
    message: reason ?? "The security scan did not finish.",
    fix: "Ship the file as readable source, or leave it out of the skill.",
    file: path,
    line: 1,
    // Nothing in the file can be quoted. Its hash makes a changed file a new finding.
    quote: hashOf(path),
  }));
}

/** Errors first. Within a level, in the order given. */
export function withFingerprints(problems: UnprintedProblem[]): Problem[] {
  const seen = new Map<string, number>();
  return problems
    .toSorted((a, b) => LEVEL_ORDER[a.level] - LEVEL_ORDER[b.level])
    .map((problem) => {
      const key = digestOf(problem.rule, problem.level, problem.file, problem.quote.trim().replace(/\s+/g, " "));
      const occurrence = (seen.get(key) ?? 0) + 1;
      seen.set(key, occurrence);
      const quote = problem.group === "coverage" ? "" : problem.quote;
      return { ...problem, quote, fingerprint: digestOf(key, occurrence) };
    });
}

export function problemsOf({ gates, security, integrity, portability, skill, files }: Evaluation): Problem[] {
  return withFingerprints([
    ...gates.results.flatMap((result) => result.failures).map((failure) => ({ ...failure, ...FAILED_GATE })),
    ...security.findings.map((finding) => securityProblem(finding, security)),
    ...coverageProblems(security, skill.mainFile, (path) => files.find((file) => file.path === path)?.hash ?? ""),
    ...integrity.findings.map(integrityProblem),
    ...portability.map(remark("portability", "warning")),
    // The integrity check reports these too, where it ran.
    ...(integrity.status === "not-run" ? security.syntaxErrors : []).map(remark("syntax", "warning")),
    ...gates.warnings.map(remark("style", "note")),
  ]);
}

/** Where a problem with the plugin as a whole is shown. */
export function mainFileOf({ parts, security }: Plugin): string {
  const files = security.coverage.files.map(({ path }) => path);
  return files.find((path) => /(?:plugin|extension)\.json$/.test(path)) ?? parts[0]?.file ?? files[0] ?? "";
}

export function problemsOfPlugin(plugin: Plugin): Problem[] {
  const { security, contentHash } = plugin;
  return withFingerprints([
    ...security.findings.map((finding) => securityProblem(finding, security)),
    ...coverageProblems(security, mainFileOf(plugin), () => contentHash),
    ...security.syntaxErrors.map(remark("syntax", "warning")),
  ]);
}

/** For tools that open the file. A line inside an archive exists on no disk, so the archive itself stands for it. */
export function onDisk(problem: Problem): Problem {
  const [archive = "", ...member] = problem.file.split("!/");
  if (member.length === 0) return problem;
  const message = `In ${member.join("!/")}, line ${problem.line}. ${problem.message}`;
  return { ...problem, file: archive, line: 1, quote: "", message };
}

/** The whole of a problem but its title, for formats that have one field of text. */
export function problemText({ message, fix, authorNote, accepted, expired }: Problem): string {
  const until = accepted?.expires ? ` until ${accepted.expires}` : "";
  return [
    ...(accepted ? [`Accepted${until}: ${asSentence(accepted.reason)}`] : []),
    ...(expired ? [`Its acceptance expired on ${expired.expires}.`] : []),
    message,
    ...(authorNote ? [`The author says: ${asSentence(authorNote)}`] : []),
    fix,
  ].join(" ");
}

function asSentence(text: string): string {
  return /[.!?]$/.test(text) ? text : `${text}.`;
}
