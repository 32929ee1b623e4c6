import * as z from "zod";
import { findingSchema, statusSchema } from "./finding";

export const integrityFindingSchema = findingSchema.extend({
  /** `error`: an agent that follows the skill will hit it. Anything doubtful is a `warning`. */
  severity: z.enum(["error", "warning"]),
  /** The clients that will not take the skill at all because of it. */
  refusedBy: z.array(z.string()).optional(),
});
export type IntegrityFinding = z.infer<typeof integrityFindingSchema>;

/** Mechanical faults, such as a missing file or a script that cannot start. `not-run` in reports stored without them. */
export const integritySchema = z.object({
  status: statusSchema,
  findings: z.array(integrityFindingSchema),
  /** Why it is `incomplete`. */
  reason: z.string().optional(),
});
export type Integrity = z.infer<typeof integritySchema>;
