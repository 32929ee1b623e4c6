import * as z from "zod";
import { statusSchema } from "./finding";
import { gradeSchema, qualitySchema } from "./quality";

/** A model's own reading. It stands beside the estimate and never replaces it. */
export const judgementSchema = z.object({
  status: statusSchema,
  model: z.string(),
  quality: qualitySchema.nullable(),
  grade: gradeSchema.nullable(),
  tokensUsed: z.number(),
  /** Parts that failed or were skipped, each with its cause. */
  notes: z.array(z.string()),
});
