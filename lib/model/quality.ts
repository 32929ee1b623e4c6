import * as z from "zod";
import { evidenceSchema, statusSchema } from "./finding";
import { LETTERS } from "./labels";

/**
 * Evaluator ids: expert-knowledge, thinking-frameworks, warnings-pitfalls, file-organization.
 * Judge ids: knowledge-delta, mindset-procedures, anti-patterns, specification, progressive-disclosure,
 * freedom-calibration, design-pattern, usability.
 */
export const dimensionSchema = z.object({
  id: z.string(),
  label: z.string(),
  status: statusSchema,
  score: z.number(),
  max: z.number(),
  /** Mean absolute error against the reference labels, in points; absent for a model's scores. */
  typicalError: z.number().optional(),
  reason: z.string(),
  evidence: z.array(evidenceSchema),
  /** Where the points came from; they add up to the score. `line` is an example in SKILL.md. */
  contributions: z
    .array(z.object({ signal: z.string(), label: z.string(), points: z.number(), line: z.number().optional() }))
    .optional(),
});
export type Dimension = z.infer<typeof dimensionSchema>;

/** The Skill Evaluator's static score, out of 60. */
export const qualitySchema = z.object({
  status: statusSchema,
  total: z.number(),
  max: z.number(),
  typicalError: z.number().optional(),
  dimensions: z.array(dimensionSchema),
});
export type Quality = z.infer<typeof qualitySchema>;

export const letterSchema = z.enum(LETTERS);
export type Letter = z.infer<typeof letterSchema>;

/** The Skill Judge's grade, out of 120. Its quality gate is at 96. */
export const gradeSchema = qualitySchema.extend({ letter: letterSchema, passesQualityGate: z.boolean() });
export type Grade = z.infer<typeof gradeSchema>;

export const knowledgeTypeSchema = z.enum(["expert", "activation", "redundant"]);
export type KnowledgeType = z.infer<typeof knowledgeTypeSchema>;

export const sectionMarkSchema = z.object({
  file: z.string(),
  heading: z.string(),
  line: z.number(),
  endLine: z.number(),
  type: knowledgeTypeSchema,
  reason: z.string(),
});
export type SectionMark = z.infer<typeof sectionMarkSchema>;

export const failurePatternSchema = z.object({
  id: z.enum(["tutorial", "dump", "orphan-references", "invisible", "wrong-location", "vague-warnings"]),
  label: z.string(),
  message: z.string(),
  fix: z.string(),
  evidence: z.array(evidenceSchema),
});
export type FailurePattern = z.infer<typeof failurePatternSchema>;

export const companionSchema = z.object({
  path: z.string(),
  state: z.enum(["indexed", "mentioned", "orphaned", "missing", "skeleton"]),
  /** Where SKILL.md names it. */
  mention: evidenceSchema.optional(),
  /** Only with the `pointers` option. */
  pointer: z
    .object({
      verdict: z.enum(["pointer", "prose", "borderline"]),
      status: statusSchema,
      prosePercent: z.number(),
      citations: z.number(),
      /** The model's, when it settled a borderline file. */
      reason: z.string().optional(),
    })
    .optional(),
});
export type Companion = z.infer<typeof companionSchema>;

const freedomSchema = z.enum(["high", "medium", "low"]);

/** What the rubrics ask about the text, beside their points. */
export const contentSchema = z.object({
  sections: z.array(sectionMarkSchema),
  /** Percentages of SKILL.md that add up to 100. */
  ratio: z.object({ expert: z.number(), activation: z.number(), redundant: z.number() }),
  pattern: z.object({
    id: z.enum(["mindset", "navigation", "philosophy", "process", "tool", "none"]),
    reason: z.string(),
  }),
  freedom: z.object({ given: freedomSchema, suited: freedomSchema, reason: z.string() }),
  /** Null where the skill has none. */
  features: z.object({
    triggers: evidenceSchema.nullable(),
    exclusions: evidenceSchema.nullable(),
    scopeBoundary: evidenceSchema.nullable(),
    fileIndex: evidenceSchema.nullable(),
    loadConditions: evidenceSchema.nullable(),
  }),
  companions: z.array(companionSchema),
  failurePatterns: z.array(failurePatternSchema),
  /** Estimates: always is the name and description, on load the body, on demand the companions. */
  tokens: z.object({ always: z.number(), onLoad: z.number(), onDemand: z.number() }),
  /** Ways in which this skill lies outside what the scorer was fitted on. */
  caveats: z.array(z.string()),
});
export type Content = z.infer<typeof contentSchema>;

export const fixSchema = z.object({
  id: z.string(),
  title: z.string(),
  detail: z.string(),
  /** A `fault` stops the skill from loading or working. `style` is about how it is written. Absent in older reports. */
  kind: z.enum(["fault", "style"]).optional(),
  /** What the grade out of 120 rose by when this edit was made. 0 where no figure is promised. */
  gain: z.number(),
  evidence: z.array(evidenceSchema),
});
export type Fix = z.infer<typeof fixSchema>;

export const adviceSchema = z.object({
  /** One sentence: does this hold knowledge that takes an expert years to learn? */
  expertAnswer: z.string(),
  critical: z.array(z.object({ title: z.string(), detail: z.string(), evidence: z.array(evidenceSchema) })),
  /** Faults first, then measured gains from the largest, then the rest by how much they are likely to matter. */
  fixes: z.array(fixSchema),
});
export type Advice = z.infer<typeof adviceSchema>;
