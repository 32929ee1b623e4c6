import * as z from "zod";

const resultSchema = z.object({
  /** What was scored, in the publisher's word, such as "Pass rate" or "Effectiveness". */
  measure: z.string(),
  /** The agent or model that ran the tasks, where the file names one. */
  agent: z.string().optional(),
  /** Both are percentages. */
  withSkill: z.number(),
  withoutSkill: z.number(),
  /** In percentage points. A file rounds each figure apart, so this can differ by one from their difference. */
  gain: z.number(),
  line: z.number().int().min(1),
});
export type PublisherResult = z.infer<typeof resultSchema>;

/** With-and-without results that the skill ships itself. They are its publisher's claim, and count in no score. */
export const publisherResultsSchema = z.object({
  format: z.enum(["skill-creator", "nvidia"]),
  file: z.string(),
  /** The day of the run, as YYYY-MM-DD. */
  date: z.string().optional(),
  tasks: z.number().optional(),
  /** One for each agent, on the measure of whether the task got done. */
  results: z.array(resultSchema).min(1),
});
export type PublisherResults = z.infer<typeof publisherResultsSchema>;
