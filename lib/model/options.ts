import * as z from "zod";
import { ENVIRONMENTS, MODES, USER_LEVELS } from "./labels";
import { OWN_TEST_LIMITS } from "./limits";

export const modeSchema = z.enum(MODES);
export type Mode = z.infer<typeof modeSchema>;

export const environmentSchema = z.enum(ENVIRONMENTS);
export type Environment = z.infer<typeof environmentSchema>;

export const userLevelSchema = z.enum(USER_LEVELS);
export type UserLevel = z.infer<typeof userLevelSchema>;

/** What an enterprise allows. Whatever it does not name is taken as forbidden. */
export const policySchema = z.object({
  shell: z.boolean().default(false),
  files: z.boolean().default(false),
  network: z.boolean().default(false),
  scripts: z.boolean().default(false),
});
export type Policy = z.infer<typeof policySchema>;

export const promptTypeSchema = z.enum(["direct", "keyword", "indirect", "ambiguous", "negative"]);
export type PromptType = z.infer<typeof promptTypeSchema>;

export const optionsSchema = z.object({
  mode: modeSchema.default("static"),
  environment: environmentSchema.default("coding-agent"),
  policy: policySchema.optional(),
  userLevel: userLevelSchema.default("intermediate"),
  strictGates: z.boolean().default(false),
  /** Ask SkillTester. Unset means yes for fetched skills and no for pasted, uploaded and local ones. */
  lookup: z.boolean().optional(),
  /** Run the pointer validator on companion files. */
  pointers: z.boolean().default(false),
  /** The folder that a citation of a source document starts with. */
  citationFolder: z.string().min(1).max(200).default("knowledge-base"),
  /** The user's own trigger prompts. */
  prompts: z
    .array(
      z.object({
        text: z.string().min(1).max(OWN_TEST_LIMITS.promptCharacters),
        type: promptTypeSchema.default("indirect"),
      }),
    )
    .max(OWN_TEST_LIMITS.prompts, `give at most ${OWN_TEST_LIMITS.prompts} prompts`)
    .default([]),
  /** The user's other skills, which compete for the trigger prompts. */
  otherSkills: z
    .array(
      z.object({
        name: z.string().min(1).max(OWN_TEST_LIMITS.nameCharacters),
        description: z.string().max(OWN_TEST_LIMITS.descriptionCharacters),
      }),
    )
    .max(OWN_TEST_LIMITS.otherSkills, `give at most ${OWN_TEST_LIMITS.otherSkills} other skills`)
    .default([]),
});
export type Options = z.infer<typeof optionsSchema>;

/** The options that can change after the analysis, with nothing fetched or read again. */
export type FitChoice = Pick<Options, "environment" | "userLevel" | "policy">;
