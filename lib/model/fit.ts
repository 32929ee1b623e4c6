import * as z from "zod";
import { evidenceSchema, statusSchema } from "./finding";
import { NEEDS } from "./labels";
import { environmentSchema, userLevelSchema } from "./options";

export const needSchema = z.enum(NEEDS);
export type Need = z.infer<typeof needSchema>;

export const ecosystemSchema = z.enum(["python", "node", "system", "ruby", "rust"]);
export type Ecosystem = z.infer<typeof ecosystemSchema>;

export const requirementSchema = z.object({
  /** `access` is one of the four needs; the others go by name. */
  kind: z.enum(["access", "program", "package", "key", "mcp-server", "operating-system"]),
  name: z.string(),
  /** Packages only: what installs it. */
  ecosystem: ecosystemSchema.optional(),
  required: z.boolean(),
  evidence: z.array(evidenceSchema),
});
export type Requirement = z.infer<typeof requirementSchema>;

export const audienceSchema = z.object({
  level: userLevelSchema,
  reason: z.string(),
  evidence: z.array(evidenceSchema),
});
export type Audience = z.infer<typeof audienceSchema>;

export const environmentFitSchema = z.object({
  id: environmentSchema,
  /** Out of 20. Null for Enterprise when the skill needs something and no policy is set. */
  score: z.number().nullable(),
  support: z.enum(["works", "limited", "degraded", "blocked", "unknown"]),
  reason: z.string(),
});
export type EnvironmentFit = z.infer<typeof environmentFitSchema>;

export const userFitSchema = z.object({ id: userLevelSchema, score: z.number(), reason: z.string() });
export type UserFit = z.infer<typeof userFitSchema>;

/** Present in every mode; its points count toward the total from `semi-static` on. */
export const fitSchema = z.object({
  status: statusSchema,
  /** What the core job cannot do without. */
  needs: z.array(needSchema),
  requirements: z.array(requirementSchema),
  /** Commands that install the required packages. The names in them are the author's, and were not vetted. */
  setup: z.array(z.string()).optional(),
  audience: audienceSchema,
  /** The chosen environment and user level. */
  environment: environmentFitSchema,
  user: userFitSchema,
  environments: z.array(environmentFitSchema),
  users: z.array(userFitSchema),
  /** Out of 100. Null when a gate failed or the environment's score is unknown. */
  total: z.number().nullable(),
  recommendation: z.enum(["install", "install-with-notes", "consider", "skip"]).nullable(),
});
export type Fit = z.infer<typeof fitSchema>;
