import * as z from "zod";

/** A file as the editor holds it: `text` where it is UTF-8, and else its bytes in `base64`. */
export const draftFileSchema = z.object({
  path: z.string(),
  text: z.string().optional(),
  base64: z.string().optional(),
  executable: z.boolean().optional(),
});
export type DraftFile = z.infer<typeof draftFileSchema>;

/** One whole skill, with nothing masked or left out. */
export const skillDraftSchema = z.object({
  /** Null where the skill came with no folder of its own. */
  folderName: z.string().nullable(),
  /** SKILL.md comes first. */
  files: z.array(draftFileSchema),
});
export type SkillDraft = z.infer<typeof skillDraftSchema>;

/** A model's edit for one fix, which the checks have passed. */
export const rewriteSchema = z.object({
  /** Relative to the skill's folder. */
  path: z.string(),
  /** The file's whole new text. */
  text: z.string(),
  diff: z.string(),
  /** False where the edit raises the grade, but the report still asks for the fix. */
  clearsFix: z.boolean(),
  /** The estimated grade out of 120. */
  grade: z.object({ before: z.number(), after: z.number() }),
});
export type Rewrite = z.infer<typeof rewriteSchema>;
