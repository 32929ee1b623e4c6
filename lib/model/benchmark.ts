import * as z from "zod";

export const NOT_TESTED_MESSAGE =
  "The current skill has not been tested yet. We will add testing as soon as possible—please try again later.";
export const OLDER_VERSION_MESSAGE =
  "Your skill appears to be newer. The tested skill may correspond to an older version.";

/** Shown beside every match. */
export const MATCH_BASIS_NOTE = "The match rests on the name and description, which anyone can copy.";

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

/** The fixed message is the same for a miss and an outage; this tells them apart. */
export const NOT_TESTED_REASONS: Record<NotTestedReason, string> = {
  "no-match": "SkillTester has no tested skill of this name.",
  "different-description": "SkillTester tested a skill of this name, but its description is of a different skill.",
  unavailable: "SkillTester could not be reached, or its reply could not be read.",
  offline: "SkillTester was not asked, because outside requests are switched off.",
  unresolved: "No SKILL.md with a name and a description could be read.",
  "not-requested": "SkillTester was not asked, because that would disclose the skill's name.",
};

export function notTested(reason: NotTestedReason): Benchmark {
  return { status: "not-tested", message: NOT_TESTED_MESSAGE, reason };
}
