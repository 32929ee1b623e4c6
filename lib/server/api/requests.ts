import * as z from "zod";
import { modeSchema, optionsSchema } from "@/lib/model/options";

const input = z.string().describe("A link, an install command or the text of a SKILL.md.");

export const inputRequestSchema = z.object({ input });

const description = z.string().max(20_000);
export const matchRequestSchema = z.object({
  name: z.string().max(1_000).optional(),
  tested: description,
  current: description,
});

const uploadedFileSchema = z
  .object({
    path: z.string(),
    text: z.string().optional(),
    // Looking for one wrong character stays linear, where a pattern for the whole would overflow on a large file.
    base64: z
      .string()
      .refine((text) => !/[^\w+/=\s-]/.test(text), "is not base64")
      .optional(),
    executable: z.boolean().optional(),
  })
  .refine(({ text, base64 }) => (text === undefined) !== (base64 === undefined), 'needs either "text" or "base64"');

/** All of a submission that an archive's query can carry too. */
export const choicesSchema = optionsSchema.extend({
  mode: modeSchema.optional().describe("`static` by default, and `full` with `judge`."),
  skill: z.string().max(4_000).optional().describe("The path or name of one skill, where the input holds several."),
  judge: z.boolean().default(false).describe("Run the server's model too, as a job."),
});

export const submissionSchema = choicesSchema
  .extend({ input: input.optional(), files: z.array(uploadedFileSchema).optional() })
  .refine(({ input, files }) => (input === undefined) !== (files === undefined), 'needs either "input" or "files"');

export const fixQuerySchema = z.object({
  fix: z.string().describe("The id of one of `advice.fixes`, or the rule of a finding."),
  file: z.string().optional().describe("With `line`, chooses among the findings of one rule."),
  line: z.coerce.number().int().optional(),
});

export const repairRequestSchema = z.object({
  files: z.array(uploadedFileSchema),
  skill: choicesSchema.shape.skill,
  folderName: z
    .string()
    .max(255)
    .nullish()
    .describe("The name of the skill's folder, where the paths do not begin with it."),
  only: z.array(z.string()).optional().describe("The ids of the repairs to make; all by default."),
});

export const importRequestSchema = z.object({
  bento: z.record(z.string(), z.unknown()).describe("Bento JSON from any tool."),
});

export const REPORT_FORMATS = ["json", "bento", "markdown", "sarif"] as const;
export const COLLECTION_FORMATS = ["json", "csv"] as const;

/** The options that a query can carry, beside those of the fit check. */
export const QUERY_FLAGS = ["strictGates", "lookup", "pointers", "judge"];
export const QUERY_TEXTS = ["skill", "citationFolder"];
