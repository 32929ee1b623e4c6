import * as z from "zod";
import { environmentSchema, optionsSchema, policySchema, userLevelSchema } from "./options";
import { progressSchema } from "./progress";

export const jobSchema = z.object({
  /** Whoever knows it can cancel the job and read its result, the delete token included. */
  id: z.string(),
  url: z.string(),
  kind: z.enum(["judge", "collection"]),
  status: z.enum(["queued", "running", "completed", "failed", "cancelled"]),
  createdAt: z.string(),
  progress: progressSchema.nullable(),
  /** When it failed. */
  error: z.object({ code: z.string(), message: z.string() }).optional(),
});

/** Once completed, `result` is the body that the request would have given without a job. */
export type Job<Result = unknown> = z.infer<typeof jobSchema> & { result?: Result };
export type JobKind = Job["kind"];
export type JobStatus = Job["status"];

const ownTestsSchema = z.object({
  prompts: optionsSchema.shape.prompts.unwrap(),
  otherSkills: optionsSchema.shape.otherSkills.unwrap(),
});

/** What a user can choose for a model's run on a stored report. Whatever is left out stays as in the report. */
export const modelRunChoicesSchema = ownTestsSchema
  .extend({ environment: environmentSchema, userLevel: userLevelSchema, policy: policySchema })
  .partial();
export type ModelRunChoices = z.infer<typeof modelRunChoicesSchema>;

/** What running a model on a report would take. */
export const modelOfferSchema = z.object({
  /** Null when the server has no model. */
  model: z.string().nullable(),
  estimate: z.object({ tokens: z.number(), budget: z.number() }).nullable(),
  /** `token`: needs the operator's token. `closed`: the server is open to others and has no such token. */
  access: z.enum(["open", "token", "closed"]),
  /** Why the run would stop before the trigger and functional tests. Null when it would not. */
  obstacle: z.string().nullable(),
  /** The prompts and skills that the report was made with. A run uses them unless it is given others. */
  stored: ownTestsSchema,
});
export type ModelOffer = z.infer<typeof modelOfferSchema>;
