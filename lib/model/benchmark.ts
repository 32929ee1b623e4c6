import * as z from "zod";

export const descriptionMatchSchema = z.object({
  match: z.enum(["exact", "near", "different"]),
  reasons: z.array(z.string()),
});
export type DescriptionMatch = z.infer<typeof descriptionMatchSchema>;

export const wordChangeSchema = z.object({ kind: z.enum(["same", "added", "removed"]), text: z.string() });
export type WordChange = z.infer<typeof wordChangeSchema>;

/** What SkillTester knows of a skill. Scores run from 0 to 100. */
export const benchmarkSchema = z.object({
  status: z.enum(["verified", "older-version", "not-tested"]),
  message: z.string().optional(),
  /** Why it is `not-tested`; tells an outage from a miss. */
  reason: z
    .enum(["no-match", "different-description", "unavailable", "offline", "unresolved", "not-requested"])
    .optional(),
  checkedAt: z.string().optional(),
  overall: z.number().optional(),
  utility: z.number().optional(),
  security: z.number().optional(),
  securityLabel: z.enum(["Pass", "Caution", "Risky"]).optional(),
  summary: z.string().optional(),
  /** SkillTester's own entry. */
  tested: z
    .object({ source: z.string(), name: z.string(), description: z.string(), testedAt: z.string().optional() })
    .optional(),
  /** From the tested description to the current one. */
  descriptionDiff: z.array(wordChangeSchema).optional(),
  /** Such as SkillTester recording another source for this name. */
  warnings: z.array(z.string()).optional(),
});
export type Benchmark = z.infer<typeof benchmarkSchema>;

export type NotTestedReason = NonNullable<Benchmark["reason"]>;
