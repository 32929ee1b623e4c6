import * as z from "zod";
import { locationSchema, statusSchema } from "./finding";
import { promptTypeSchema } from "./options";

export const triggerCaseSchema = z.object({
  type: promptTypeSchema,
  prompt: z.string(),
  /** The line that the prompt was drawn from. */
  from: locationSchema.optional(),
  /** Added by the user. */
  own: z.boolean().optional(),
  expected: z.enum(["trigger", "maybe", "no-trigger"]),
  /** The skill that the prompt was routed to; null when none was. */
  winner: z.string().nullable(),
  /** Null when it could not be told, as when every live run ended in an error. That is not a miss. */
  passed: z.boolean().nullable(),
  /** Live tests only. */
  runs: z.object({ triggered: z.number(), answered: z.number(), errors: z.number() }).optional(),
});
export type TriggerCase = z.infer<typeof triggerCaseSchema>;

const countSchema = z.object({ right: z.number(), of: z.number() });

export const triggersSchema = z.object({
  status: statusSchema,
  /** Out of 10; null when not run. */
  score: z.number().nullable(),
  max: z.number(),
  reason: z.string(),
  cases: z.array(triggerCaseSchema),
  /** How the prompts with a right answer went by word matching. The score is estimated apart from them. */
  tally: z.object({ shouldLoad: countSchema, shouldNotLoad: countSchema }).optional(),
  /** The file in the skill's folder that the prompts came from, where its author keeps a set. */
  requestSet: z.string().optional(),
  /** After a live test, the score that word matching had estimated. */
  estimate: z.number().optional(),
});
export type Triggers = z.infer<typeof triggersSchema>;
