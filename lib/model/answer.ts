import * as z from "zod";
import { ANSWER_LEVELS } from "./answer-levels";

export const answerLevelSchema = z.enum(ANSWER_LEVELS);

/** A fact that a reader can check, on its line where it has one. */
export const answerReasonSchema = z.object({
  /** What was found here. It may quote the skill, such as a path, a host or a command. */
  text: z.string(),
  /** The id of the rule that found it, which holds none of the skill's own text. */
  rule: z.string().optional(),
  file: z.string().optional(),
  line: z.number().int().min(1).optional(),
});
export type AnswerReason = z.infer<typeof answerReasonSchema>;

/** "Should I install this?" It never rests on a score, so it is the same in every mode and setup. */
export const answerSchema = z.object({ level: answerLevelSchema, reasons: z.array(answerReasonSchema) });
export type Answer = z.infer<typeof answerSchema>;
