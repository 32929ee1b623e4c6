import type { SecurityFinding } from "./security";

// Apart from the schemas, so that analysis workers and browser code can use it without loading zod.

/** Capabilities are plain facts and never fail a skill, whatever their severity. */
export function failsSkill(finding: SecurityFinding): boolean {
  return finding.severity === "high" && finding.kind !== "capability";
}
