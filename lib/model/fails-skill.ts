import type { SecurityFinding } from "./security";

// Apart from the schemas, so that analysis workers and browser code can use it without loading zod.

/** Capabilities are plain facts and never fail a skill, whatever their severity. */
export function failsSkill(finding: SecurityFinding): boolean {
  return finding.severity === "high" && finding.kind !== "capability";
}

/**
 * A plain fact about a skill, such as "It starts git". It is shown once, among the capabilities, and left out of every
 * count and list of findings. A capability that asks for a person's reading is a finding like any other.
 */
export function isCapabilityNote(finding: Pick<SecurityFinding, "kind" | "review">): boolean {
  return finding.kind === "capability" && finding.review !== true;
}
