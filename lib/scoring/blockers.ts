import type { Analysis } from "@/lib/model/analysis";
import type { Finding } from "@/lib/model/finding";
import type { Advice } from "@/lib/model/quality";
import { failsSkill } from "@/lib/model/fails-skill";

/** Why the tests of full mode cannot go ahead; null when they can. */
export function obstacleToTests({ gates, security }: Pick<Analysis, "gates" | "security">): string | null {
  if (!gates.passed) return "Full analysis stops at a failed basic check.";
  return security.findings.some(failsSkill) ? "Full analysis stops at a high security finding." : null;
}

/** Findings that reject a skill, as advice: one issue for each rule. */
export function criticalIssues(findings: Finding[]): Advice["critical"] {
  const issues = new Map<string, Advice["critical"][number]>();
  for (const { rule, title, message, fix, file, line, quote } of findings) {
    const issue = issues.get(rule) ?? { title, detail: `${message} ${fix}`, evidence: [] };
    if (issue.evidence.length < 3) issue.evidence.push({ file, line, quote });
    issues.set(rule, issue);
  }
  return [...issues.values()];
}
