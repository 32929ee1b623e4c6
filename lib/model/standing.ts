import * as z from "zod";

/** Where a skill's writing stands among public skills that were scored in the same way. */
export const standingSchema = z.object({
  /** How many public skills it is compared with, and from how many repositories they come. */
  skills: z.number(),
  repositories: z.number(),
  /** The whole percentage of them that have a lower Evaluator score. Null when a gate failed. */
  quality: z.number().nullable(),
  /** The whole percentage of them that have a lower grade. */
  grade: z.number(),
});
export type Standing = z.infer<typeof standingSchema>;
