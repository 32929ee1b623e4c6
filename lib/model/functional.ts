import * as z from "zod";
import { statusSchema } from "./finding";

const categorySchema = z.enum(["happy-path", "edge-cases", "error-handling", "output-quality"]);
export type FunctionalCategory = z.infer<typeof categorySchema>;

const taskSourceSchema = z.enum(["evals", "generated"]);

export const agentRunSchema = z.object({
  outcome: z.enum(["graded", "could-not-run", "error"]),
  reason: z.string().optional(),
  expectations: z.array(z.object({ text: z.string(), met: z.boolean(), why: z.string() })),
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

export const FUNCTIONAL_MAX = 20;

export const FUNCTIONAL_CATEGORIES: { id: FunctionalCategory; label: string; max: number }[] = [
  { id: "happy-path", label: "Happy path", max: 8 },
  { id: "edge-cases", label: "Edge cases", max: 6 },
  { id: "error-handling", label: "Error handling", max: 3 },
  { id: "output-quality", label: "Output quality", max: 3 },
];

export const NO_MODEL_REASON =
  "Functional tests need a model and the bubblewrap sandbox. To switch them on, set SKILLBENTO_MODEL and SKILLBENTO_MODEL_KEY (or SKILLBENTO_MODEL_URL), then run the analysis with the model.";

export function functionalNotRun(reason: string): Functional {
  const categories = FUNCTIONAL_CATEGORIES.map((category) => ({ ...category, score: null }));
  return { status: "not-run", score: null, max: FUNCTIONAL_MAX, attainable: 0, reason, categories, tasks: [] };
}
