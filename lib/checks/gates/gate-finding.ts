import type { Finding } from "@/lib/model/finding";
import { evidenceAt } from "@/lib/skill/evidence";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";

export type Fault = Pick<Finding, "rule" | "line" | "title" | "message" | "fix">;

export function findingOf(skill: ParsedSkill, fault: Fault, severity: Finding["severity"]): Finding {
  return { ...fault, ...evidenceAt(skill.main, fault.line), severity };
}
