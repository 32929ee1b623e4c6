import { INTEGRITY_RULES } from "@/lib/checks/integrity/rules";
import { SECURITY_RULES } from "@/lib/security/rules";
import type { Problem } from "./problems";

/** GitHub ranks an alert by this number: from 7 it is high, and from 4 medium. */
const SECURITY_SEVERITY: Record<Problem["level"], string> = { error: "8.0", warning: "5.0", note: "2.0" };

/** For a rule that has no entry of its own on the rules page. */
const GROUP_REASONS: Record<Problem["group"], string> = {
  gate: "The skill fails a gate: its frontmatter, name or description is not valid.",
  security: "A security finding that a person should read before the skill is installed.",
  coverage: "A file that could run or instruct was not read, so the scan cannot vouch for the skill.",
  integrity: "A mechanical fault that an agent can hit when it follows the skill.",
  portability: "Some clients refuse or misread a skill that is written this way.",
  syntax: "A script that does not parse cannot run, and may be scanned only in part.",
  style: "A matter of style. No client refuses a skill for it.",
  rules: "The team's rules or its lock file do not allow this.",
};

const CATALOGUE = new Map([...SECURITY_RULES, ...INTEGRITY_RULES].map((rule) => [rule.id, rule]));

export interface SarifRule {
  id: string;
  title: string;
  why: string;
  fix: string;
  level: Problem["level"];
  properties: object;
}

/** GitHub gives every alert the severity of its rule, so a rule takes that of its gravest finding. */
export function ruleOf(problems: [Problem, ...Problem[]]): SarifRule {
  const findings = problems.filter(({ isCapability }) => !isCapability);
  const gravest =
    findings.find(({ level }) => level === "error") ?? findings.find(({ level }) => level === "warning") ?? findings[0];
  const { rule: id, group, level, ...first } = gravest ?? problems[0];
  const { title, fix, why } = CATALOGUE.get(id) ?? { ...first, why: GROUP_REASONS[group] };
  const isRanked = gravest !== undefined && (group === "security" || group === "coverage");
  const properties = {
    tags: [gravest ? group : "capability"],
    ...(isRanked && { "security-severity": SECURITY_SEVERITY[level] }),
  };
  return { id, title, why, fix, level, properties };
}
