import type { Analysis } from "@/lib/model/analysis";
import type { Finding } from "@/lib/model/finding";
import type { Advice, Fix } from "@/lib/model/quality";
import { failsSkill } from "@/lib/model/fails-skill";

/** Why the tests of full mode cannot go ahead; null when they can. */
export function obstacleToTests({ gates, security }: Pick<Analysis, "gates" | "security">): string | null {
  if (!gates.passed) return "Full analysis stops at a failed gate.";
  return security.findings.some(failsSkill) ? "Full analysis stops at a high security finding." : null;
}

type Fault = Omit<Finding, "severity">;

/** One issue for each rule, with its first few lines. */
function issuesOf(faults: Fault[]): (Advice["critical"][number] & { rule: string })[] {
  const issues = new Map<string, Advice["critical"][number] & { rule: string }>();
  for (const { rule, title, message, fix, file, line, quote } of faults) {
    const issue = issues.get(rule) ?? { rule, title, detail: `${message} ${fix}`, evidence: [] };
    if (issue.evidence.length < 3) issue.evidence.push({ file, line, quote });
    issues.set(rule, issue);
  }
  return [...issues.values()];
}

export function criticalIssues(faults: Fault[]): Advice["critical"] {
  return issuesOf(faults).map(({ title, detail, evidence }) => ({ title, detail, evidence }));
}

/** Puts what the checks found ahead of the advice on writing. A check says more exactly what the scorer also sees. */
export function withFaults(advice: Advice, checks: Pick<Analysis, "gates" | "integrity" | "security">): Advice {
  const { gates, integrity, security } = checks;
  const found = [
    ...gates.results.flatMap(({ failures }) => failures),
    ...security.findings.filter(failsSkill),
    ...integrity.findings.filter(({ severity }) => severity === "error"),
  ];
  const faults = issuesOf(found).map(({ rule, ...issue }): Fix => ({ id: rule, kind: "fault", ...issue, gain: 0 }));
  const isToldByCheck = ({ id }: Fix): boolean =>
    (id === "repair-frontmatter" && !gates.passed) || (id === "add-missing-files" && integrity.status !== "not-run");
  const told = advice.fixes.filter(isToldByCheck).map(({ detail }) => detail);
  return {
    ...advice,
    critical: [...criticalIssues(found), ...advice.critical.filter(({ detail }) => !told.includes(detail))],
    fixes: [...faults, ...advice.fixes.filter((fix) => !isToldByCheck(fix))],
  };
}
