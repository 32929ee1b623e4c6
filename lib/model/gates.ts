import * as z from "zod";
import { findingSchema } from "./finding";

export const gateResultSchema = z.object({
  id: z.enum(["format", "name", "description"]),
  label: z.string(),
  /** `not-run` when the frontmatter could not be read, so there was no value to check. */
  status: z.enum(["measured", "not-run"]),
  passed: z.boolean(),
  failures: z.array(findingSchema),
});
export type GateResult = z.infer<typeof gateResultSchema>;

export const gatesSchema = z.object({
  passed: z.boolean(),
  results: z.array(gateResultSchema),
  /** Matters of style. No client refuses a file for these. */
  warnings: z.array(findingSchema),
});
export type Gates = z.infer<typeof gatesSchema>;

export const portabilityFindingSchema = findingSchema.extend({
  /** `specification`: breaks the Agent Skills specification. `client`: allowed, but some clients refuse or misread it. */
  category: z.enum(["specification", "client"]),
  clients: z.array(z.string()),
});
export type PortabilityFinding = z.infer<typeof portabilityFindingSchema>;

/** Mechanical repairs as one unified diff, for `git apply` or `patch -p1` in the skill's folder. */
export const repairSchema = z.object({ changes: z.array(z.string()), diff: z.string() });
export type Repair = z.infer<typeof repairSchema>;
