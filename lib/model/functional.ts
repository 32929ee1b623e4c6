import * as z from "zod";
import { statusSchema } from "./finding";

const categorySchema = z.enum(["happy-path", "edge-cases", "error-handling", "output-quality"]);
export type FunctionalCategory = z.infer<typeof categorySchema>;

const taskSourceSchema = z.enum(["evals", "generated"]);

export const agentRunSchema = z.object({
  outcome: z.enum(["graded", "could-not-run", "error"]),
  reason: z.string().optional(),
  expectations: z.array(
    z.object({
      text: z.string(),
      met: z.boolean(),
      why: z.string(),
      /** The words of the transcript, or of a file that the agent left, on which the mark rests. */
      evidence: z.string().optional(),
    }),
  ),
  transcript: z.array(z.object({ role: z.enum(["user", "agent", "command", "output"]), text: z.string() })),
  tokens: z.number(),
  seconds: z.number(),
});
export type AgentRun = z.infer<typeof agentRunSchema>;

export const functionalTaskSchema = z.object({
  category: categorySchema,
  source: taskSourceSchema.optional(),
  prompt: z.string(),
  withSkill: agentRunSchema,
  withoutSkill: agentRunSchema,
});
export type FunctionalTask = z.infer<typeof functionalTaskSchema>;

export const functionalSchema = z.object({
  status: statusSchema,
  /** Null when not run. */
  score: z.number().nullable(),
  max: z.number(),
  /** The part of `max` that was measured; categories that could not run are left out. */
  attainable: z.number(),
  /** What happened, or why nothing ran and how to switch it on. */
  reason: z.string(),
  categories: z.array(
    z.object({ id: categorySchema, label: z.string(), score: z.number().nullable(), max: z.number() }),
  ),
  tasks: z.array(functionalTaskSchema),
  /** `evals` when any task is the skill's own. */
  taskSource: taskSourceSchema.optional(),
  /** Percentage points of expectations met with the skill, over those met without it. */
  gain: z.number().nullable().optional(),
});
export type Functional = z.infer<typeof functionalSchema>;
