import { createHash } from "node:crypto";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Finding } from "@/lib/model/finding";
import type { SecurityFinding } from "@/lib/model/security";
import { failsSkill } from "@/lib/model/fails-skill";

export type Level = "error" | "warning" | "note";

/** Any finding of an evaluation, in one form. An `error` fails the skill. */
export interface Problem extends Finding {
  group: "gate" | "security" | "coverage" | "portability" | "syntax" | "style";
  level: Level;
  /** Unique within the skill, and unchanged when the line moves. */
  fingerprint: string;
  /** Whether the baseline has it too. Unset without a baseline. */
  isKnown?: boolean;
}

type Unprinted = Omit<Problem, "fingerprint">;

const LEVEL_ORDER: Record<Level, number> = { error: 0, warning: 1, note: 2 };

export function digestOf(...parts: (string | number)[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
}

function securityLevel(finding: SecurityFinding): Level {
  if (failsSkill(finding)) return "error";
  return finding.kind === "capability" || finding.severity === "low" ? "note" : "warning";
}

/** An incomplete scan fails a skill, so it needs findings of its own: one for each unread file that matters. */
function coverageProblems({ security, skill, files }: Evaluation): Unprinted[] {
  if (security.status === "measured" || security.status === "model-judged") return [];
  const unread = security.coverage.files.filter((file) => !file.scanned && file.matters);
  if (unread.length === 0 && security.passed) return [];
  const places = unread.length > 0 ? unread : [{ path: skill.mainFile, reason: undefined }];
  return places.map(({ path, reason }) => ({
    group: "coverage",
    level: "error",
    rule: "incomplete-scan",
    severity: "high",
    title: "Not scanned",
    message: reason ?? "The security scan did not finish.",
    fix: "Ship the file as readable source, or leave it out of the skill.",
    file: path,
    line: 1,
    // Nothing in the file can be quoted. Its hash makes a changed file a new finding.
    quote: files.find((file) => file.path === path)?.hash ?? "",
  }));
}

/** Errors first. Within a level, in the order of the checks. */
export function problemsOf(evaluation: Evaluation): Problem[] {
  const { gates, security, portability } = evaluation;
  const as = (group: Problem["group"], level: Level) => (finding: Finding) => ({ ...finding, group, level });
  const problems: Unprinted[] = [
    ...gates.results.flatMap((result) => result.failures).map(as("gate", "error")),
    ...security.findings.map((finding) => as("security", securityLevel(finding))(finding)),
    ...coverageProblems(evaluation),
    ...portability.map(as("portability", "warning")),
    ...security.syntaxErrors.map(as("syntax", "warning")),
    ...gates.warnings.map(as("style", "note")),
  ];
  const seen = new Map<string, number>();
  return problems
    .sort((a, b) => LEVEL_ORDER[a.level] - LEVEL_ORDER[b.level])
    .map((problem) => {
      const key = digestOf(problem.rule, problem.level, problem.file, problem.quote.trim().replace(/\s+/g, " "));
      const occurrence = (seen.get(key) ?? 0) + 1;
      seen.set(key, occurrence);
      const quote = problem.group === "coverage" ? "" : problem.quote;
      return { ...problem, quote, fingerprint: digestOf(key, occurrence) };
    });
}

/** For tools that open the file. A line inside an archive exists on no disk, so the archive itself stands for it. */
export function onDisk(problem: Problem): Problem {
  const [archive = "", ...member] = problem.file.split("!/");
  if (member.length === 0) return problem;
  const message = `In ${member.join("!/")}, line ${problem.line}. ${problem.message}`;
  return { ...problem, file: archive, line: 1, quote: "", message };
}
