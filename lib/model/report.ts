import * as z from "zod";
import { answerLevelSchema } from "./answer";
import { collectionRowSchema, overlapSchema } from "./collection";
import { verdictSchema } from "./evaluation";
import { modeSchema, optionsSchema, type Options } from "./options";
import { oversightSchema } from "./oversight";
import { originSchema, type Origin } from "./package";
import { pluginSchema } from "./plugin";
import { letterSchema } from "./quality";

export const visibilitySchema = z.enum(["public", "unlisted"]);
export type Visibility = z.infer<typeof visibilitySchema>;

/** Prompts and skills of its maker's own keep a report unlisted, whatever its source. */
export function visibilityOf(origin: Origin, options?: Options): Visibility {
  const holdsOwnText = options !== undefined && options.prompts.length + options.otherSkills.length > 0;
  return origin.historyKey === undefined || holdsOwnText ? "unlisted" : "public";
}

/** The things that have an id, a page and a delete token. */
export type StoredKind = "report" | "collection" | "import";

/** One report in a public source's history. */
export const historyEntrySchema = z.object({
  id: z.string(),
  createdAt: z.string(),
  /** Of the default branch's head, with default options. Only such a report can be a source's latest. */
  countsAsLatest: z.boolean(),
  name: z.string(),
  contentHash: z.string(),
  commit: z.string().optional(),
  committedAt: z.string().optional(),
  ref: z.string().optional(),
  engineVersion: z.string(),
  mode: modeSchema,
  /** Absent from an entry that was stored before reports had an answer. */
  answer: answerLevelSchema.optional(),
  verdict: verdictSchema,
  /** The Evaluator's static score out of 60. Null when a gate failed. */
  quality: z.number().nullable(),
  /** The Judge's total out of 120. */
  grade: z.number(),
  letter: letterSchema,
  securityPassed: z.boolean(),
});
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

export const storedCollectionSchema = z.object({
  id: z.string(),
  createdAt: z.string(),
  visibility: visibilitySchema,
  origin: originSchema,
  options: optionsSchema,
  skills: z.array(collectionRowSchema),
  overlaps: z.array(overlapSchema),
  /** Absent from collections that were stored without a look at their plugins. */
  plugins: z.array(pluginSchema).optional(),
  /** Only in a collection that `skillbento audit --open` stored. */
  oversight: oversightSchema.optional(),
});
export type StoredCollection = z.infer<typeof storedCollectionSchema>;

/** What its maker is told, once, beside a new report, collection or import. */
export const receiptSchema = z.object({ id: z.string(), url: z.string(), deleteToken: z.string() });
export type Receipt = z.infer<typeof receiptSchema>;

export type CreatedCollection = StoredCollection & Receipt;
