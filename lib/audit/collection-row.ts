import type {
  AnsweredRow,
  CollectionRow,
  EvaluatedRow,
  SecurityOutcome,
  SkillDigest,
  SkillReference,
} from "@/lib/model/collection";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Severity } from "@/lib/model/finding";
import type { Security } from "@/lib/model/security";
import { failsSkill, isCapabilityNote } from "@/lib/model/fails-skill";

export type CollectionEntry = { name: string; path: string } & (
  { result: { evaluation: Evaluation } } | { error: { code: string; message: string } }
);

/** The longest valid description. Past it the skill has failed a gate, and the rest would only bloat the row. */
const DESCRIPTION_CHARACTERS = 1_024;
/** Four times the longest valid name. */
const NAME_CHARACTERS = 256;
const FIXES_COUNTED = 3;
const REASONS_KEPT = 3;

export function collectionRow(entry: CollectionEntry, reportId: string | null = null): CollectionRow {
  const { path } = entry;
  const name = head(entry.name, NAME_CHARACTERS);
  if ("error" in entry)
    return { name, path, reportId, error: { code: entry.error.code, message: entry.error.message } };
  return { name, path, reportId, digest: digestOf(entry.result.evaluation) };
}

export function isEvaluated(row: CollectionRow): row is EvaluatedRow {
  return row.digest !== undefined;
}

export function hasAnswer(row: CollectionRow): row is AnsweredRow {
  return row.digest?.answer !== undefined;
}

export function referenceTo({ name, path, reportId }: CollectionRow): SkillReference {
  return { name, path, reportId };
}

export function securityOutcome(security: Security): SecurityOutcome {
  if (security.findings.some(failsSkill)) return "failed";
  return security.passed ? "passed" : "incomplete";
}

export function countFindings({ findings }: Security): Record<Severity, number> {
  const counts = { high: 0, medium: 0, low: 0 };
  for (const finding of findings) if (!isCapabilityNote(finding)) counts[finding.severity] += 1;
  return counts;
}

/** The weightiest reason why a skill fails, or why its scan is incomplete. */
function problemOf({ security, gates }: Evaluation): string | null {
  const failure = security.findings.find(failsSkill) ?? gates.results.flatMap((gate) => gate.failures)[0];
  if (failure) return `${failure.title} (${failure.file}:${failure.line})`;
  if (security.passed) return null;
  const unread = security.coverage.files.find((file) => file.matters);
  return unread ? `Not scanned: ${unread.path}` : "The security scan did not finish";
}

/** Never cuts through a surrogate pair. */
function head(text: string, characters: number): string {
  return Array.from(text.slice(0, 2 * characters))
    .slice(0, characters)
    .join("");
}

function digestOf(evaluation: Evaluation): SkillDigest {
  const { skill, answer, score, grade, advice, content, security, benchmark } = evaluation;
  const gain = advice.fixes.slice(0, FIXES_COUNTED).reduce((sum, fix) => sum + fix.gain, 0);
  return {
    description: head(skill.description, DESCRIPTION_CHARACTERS),
    contentHash: skill.contentHash,
    autoInvoked: skill.autoInvoked,
    answer: { level: answer.level, reasons: answer.reasons.slice(0, REASONS_KEPT) },
    verdict: evaluation.verdict,
    score: score.total,
    attainable: score.attainable,
    grade: grade.total,
    letter: grade.letter,
    gatesPassed: evaluation.gates.passed,
    security: securityOutcome(security),
    findings: countFindings(security),
    problem: problemOf(evaluation),
    firstFix: advice.fixes[0]?.title ?? null,
    gain: Math.round(Math.min(gain, grade.max - grade.total)),
    tokens: { always: content.tokens.always, onLoad: content.tokens.onLoad },
    needs: evaluation.fit.needs,
    benchmark: { status: benchmark.status, reason: benchmark.reason, overall: benchmark.overall },
  };
}
