import * as z from "zod";
import { findingSchema, statusSchema } from "./finding";

export const integrityFindingSchema = findingSchema.extend({
  /** `error`: an agent that follows the skill will hit it. Anything doubtful is a `warning`. */
  severity: z.enum(["error", "warning"]),
});
export type IntegrityFinding = z.infer<typeof integrityFindingSchema>;

/** Mechanical faults, such as a missing file or a script that cannot start. `not-run` in reports stored without them. */
export const integritySchema = z.object({ status: statusSchema, findings: z.array(integrityFindingSchema) });
export type Integrity = z.infer<typeof integritySchema>;
