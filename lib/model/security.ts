import * as z from "zod";
import { findingSchema, locationSchema, statusSchema } from "./finding";

export const securityKindSchema = z.enum(["hostile", "unsafe", "capability"]);
export type SecurityKind = z.infer<typeof securityKindSchema>;

export const securityFindingSchema = findingSchema.extend({
  kind: securityKindSchema,
  foundBy: z.enum(["syntax-tree", "pattern", "model"]),
  /** Set on a finding that does not fail the skill, but that a person should read before installing it. */
  review: z.boolean().optional(),
  /** The author's own explanation. It is shown, and never changes the verdict. */
  authorNote: z.string().optional(),
});
export type SecurityFinding = z.infer<typeof securityFindingSchema>;

export const capabilitySchema = z.object({
  kind: z.enum(["host", "program", "variable", "path", "permission"]),
  value: z.string(),
  locations: z.array(locationSchema),
  /** Whether SKILL.md mentions it. */
  declared: z.boolean(),
});
export type Capability = z.infer<typeof capabilitySchema>;

export const fileCoverageSchema = z.object({
  path: z.string(),
  scanned: z.boolean(),
  method: z.enum(["syntax-tree", "markdown", "pattern", "archive"]).optional(),
  /** Why it was not scanned. */
  reason: z.string().optional(),
  /** An unread file that could run or instruct, which makes the scan incomplete. */
  matters: z.boolean().optional(),
});
export type FileCoverage = z.infer<typeof fileCoverageSchema>;

export const securitySchema = z.object({
  status: statusSchema,
  passed: z.boolean(),
  findings: z.array(securityFindingSchema),
  capabilities: z.array(capabilitySchema),
  coverage: z.object({ total: z.number(), scanned: z.number(), files: z.array(fileCoverageSchema) }),
  /** Scripts that do not parse. */
  syntaxErrors: z.array(findingSchema),
});
export type Security = z.infer<typeof securitySchema>;
