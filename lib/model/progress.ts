import * as z from "zod";

export const progressSchema = z.object({
  step: z.enum(["resolve", "fetch", "analyse", "benchmark", "judge", "store"]),
  /** Plain words for a person, such as "Downloading acme/skills". */
  message: z.string(),
  done: z.number().optional(),
  total: z.number().optional(),
});
export type Progress = z.infer<typeof progressSchema>;

/** What long work takes from its caller. */
export interface RunControl {
  onProgress?: (progress: Progress) => void;
  signal?: AbortSignal;
}
