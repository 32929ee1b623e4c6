import type { Requirement } from "./fit";

/** One of a skill's requirements, held against the computer that runs the check. */
export interface RequirementHere extends Omit<Requirement, "evidence"> {
  /** `unknown` where nothing on the disk can say, as for an MCP server. */
  state: "present" | "missing" | "unknown";
}
