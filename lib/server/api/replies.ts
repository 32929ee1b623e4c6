import * as z from "zod";
import { bentoSchema } from "@/lib/bento/schema";
import { benchmarkSchema } from "@/lib/model/benchmark";
import { evaluationSchema } from "@/lib/model/evaluation";
import { jobSchema } from "@/lib/model/job";
import { originSchema } from "@/lib/model/package";
import { historyEntrySchema, receiptSchema, storedCollectionSchema, visibilitySchema } from "@/lib/model/report";

// What the routes answer. The OpenAPI document is made from these, and the API tests hold the routes to them.

const link = receiptSchema.omit({ deleteToken: true }).shape;
const skillChoice = z.object({ name: z.string(), path: z.string() });

export const errorReplySchema = z.object({
  error: z.looseObject({
    code: z.string().describe("A permanent kebab-case id."),
    message: z.string().describe("The cause, and what to do next."),
    skills: z.array(skillChoice).optional().describe("With `several-skills`: send one's path as `skill`."),
    retryAfterSeconds: z.number().optional(),
  }),
});

export const evaluatedReplySchema = z.object({ evaluation: evaluationSchema, bento: bentoSchema });

export const reportReplySchema = z.object({
  ...link,
  createdAt: z.string(),
  visibility: visibilitySchema,
  ...evaluatedReplySchema.shape,
  newerId: z.string().nullable().describe("The source's latest report, when that is of a later version."),
});
export const createdReportReplySchema = reportReplySchema.extend(receiptSchema.shape);

export const collectionReplySchema = storedCollectionSchema.extend(link);
export const createdCollectionReplySchema = collectionReplySchema.extend(receiptSchema.shape);

export const importReplySchema = z.object({ ...link, createdAt: z.string(), bento: z.record(z.string(), z.unknown()) });
export const createdImportReplySchema = importReplySchema.extend(receiptSchema.shape);

export const jobReplySchema = jobSchema.extend({
  result: z.union([createdReportReplySchema, createdCollectionReplySchema]).optional(),
});
export const acceptedReplySchema = z.object({ job: jobReplySchema });

export const parsedReplySchema = z.object({ source: z.looseObject({ host: z.string() }) });
export const resolvedReplySchema = z.object({
  commit: z.string().optional(),
  skills: z.array(skillChoice),
  origin: originSchema,
});
export const benchmarkReplySchema = z.object({ benchmark: benchmarkSchema });
export const filesReplySchema = z.object({
  files: z.array(z.object({ path: z.string(), hash: z.string(), text: z.string() })),
  omitted: z.array(z.string()).describe("Text files that were checked, but are past the limit of what a report keeps."),
});
export const historyReplySchema = z.object({ latestId: z.string().nullable(), reports: z.array(historyEntrySchema) });
export const healthReplySchema = z.object({ status: z.literal("ok"), engineVersion: z.string() });
export const documentReplySchema = z.record(z.string(), z.unknown());
