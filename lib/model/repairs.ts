import * as z from "zod";
import { locationSchema } from "./finding";

/** One mechanical repair. `rule`, `file` and `line` are those of the finding that it clears. */
export const plannedRepairSchema = locationSchema.extend({
  /** Names this repair in `only`, for as long as the files stay as they are. */
  id: z.string(),
  rule: z.string(),
  /** An order, such as "Change FORMS.md to forms.md". */
  title: z.string(),
  /** A unified diff of this repair alone. */
  diff: z.string(),
});
export type PlannedRepair = z.infer<typeof plannedRepairSchema>;

/** A file as it is once the repairs are made. */
export const repairedFileSchema = z.object({
  path: z.string(),
  /** The whole text, to be saved as UTF-8. Absent where the content stays as it is. */
  text: z.string().optional(),
  /** Present where the file gains its run bit. */
  executable: z.literal(true).optional(),
  /** The path that it had before. */
  renamedFrom: z.string().optional(),
});
export type RepairedFile = z.infer<typeof repairedFileSchema>;

export const repairPlanSchema = z.object({
  repairs: z.array(plannedRepairSchema),
  /** Only the files that change. */
  files: z.array(repairedFileSchema),
});
export type RepairPlan = z.infer<typeof repairPlanSchema>;
