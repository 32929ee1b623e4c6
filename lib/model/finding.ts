import * as z from "zod";

/** How a result was reached. Unknown is never shown as good or as zero, so every result carries one. */
export const statusSchema = z.enum(["measured", "estimated", "model-judged", "incomplete", "not-run", "error"]);
export type Status = z.infer<typeof statusSchema>;

export const severitySchema = z.enum(["high", "medium", "low"]);
export type Severity = z.infer<typeof severitySchema>;

/** A place in the skill. `file` is relative to the skill's folder; `line` starts at 1. */
export const locationSchema = z.object({ file: z.string(), line: z.number().int().min(1) });
export type Location = z.infer<typeof locationSchema>;

export const evidenceSchema = locationSchema.extend({ quote: z.string() });
export type Evidence = z.infer<typeof evidenceSchema>;

export const findingSchema = evidenceSchema.extend({
  /** A permanent kebab-case id. */
  rule: z.string(),
  severity: severitySchema,
  title: z.string(),
  /** What was found here, and why it matters. */
  message: z.string(),
  fix: z.string(),
});
export type Finding = z.infer<typeof findingSchema>;
