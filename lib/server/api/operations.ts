import * as z from "zod";
import { descriptionMatchSchema } from "@/lib/model/benchmark";
import { catalogueDetailSchema, cataloguePageSchema } from "@/lib/model/catalogue";
import { CATALOGUE_PARAMETERS } from "@/lib/model/catalogue-query";
import { rewriteSchema, skillDraftSchema } from "@/lib/model/draft";
import { modelOfferSchema, modelRunChoicesSchema } from "@/lib/model/job";
import { environmentSchema, modeSchema, userLevelSchema } from "@/lib/model/options";
import { repairPlanSchema } from "@/lib/model/repairs";
import * as replies from "./replies";
import * as requests from "./requests";

export interface Operation {
  id: string;
  method: "get" | "post" | "delete";
  /** Below /api. */
  path: string;
  summary: string;
  query?: Record<string, z.ZodType>;
  body?: z.ZodType;
  /** Takes an archive as the body too. */
  archive?: boolean;
  token?: "deleteToken" | "operatorToken";
  /** By status; null for no body. */
  replies: Record<number, z.ZodType | null>;
  /** Media types that the first reply can have besides JSON. */
  alsoAs?: string[];
}

const fitQuery = {
  mode: modeSchema.optional(),
  environment: environmentSchema.optional(),
  userLevel: userLevelSchema.optional(),
  policy: z.string().optional().describe("What an enterprise allows, such as `shell,files`."),
};

const submission = {
  body: requests.submissionSchema,
  archive: true,
  query: {
    ...fitQuery,
    ...Object.fromEntries(requests.QUERY_FLAGS.map((name) => [name, z.boolean().optional()])),
    ...Object.fromEntries(requests.QUERY_TEXTS.map((name) => [name, z.string().optional()])),
  },
};

function deletion(id: string, path: string, summary: string): Operation {
  return { id, method: "delete", path, summary, token: "deleteToken", replies: { 204: null } };
}

export const OPERATIONS: Operation[] = [
  {
    id: "createReport",
    method: "post",
    path: "/reports",
    summary: "Evaluate one skill and store its report. With `judge`, start a job.",
    ...submission,
    token: "operatorToken",
    replies: { 201: replies.createdReportReplySchema, 202: replies.acceptedReplySchema },
    alsoAs: ["text/event-stream"],
  },
  {
    id: "evaluate",
    method: "post",
    path: "/evaluate",
    summary: "Evaluate one skill and store nothing.",
    ...submission,
    replies: { 200: replies.evaluatedReplySchema },
  },
  {
    id: "unpackDraft",
    method: "post",
    path: "/drafts",
    summary: "One skill's files out of an archive or a folder, unmasked, for editing. It stores nothing.",
    ...submission,
    replies: { 200: skillDraftSchema },
  },
  {
    id: "rewriteDraft",
    method: "post",
    path: "/drafts/rewrite",
    summary: "Have the model make one fix to these files. The edit is checked, and nothing is stored.",
    ...submission,
    query: requests.fixQuerySchema.shape,
    token: "operatorToken",
    replies: { 200: rewriteSchema },
  },
  {
    id: "planRepairs",
    method: "post",
    path: "/repairs",
    summary: "Plan a skill's mechanical repairs, and give the files as they would then be. Stores nothing.",
    body: requests.repairRequestSchema,
    replies: { 200: repairPlanSchema },
  },
  {
    id: "getReport",
    method: "get",
    path: "/reports/{id}",
    summary: "A stored report, never a rerun.",
    query: { format: z.enum(requests.REPORT_FORMATS).optional(), ...fitQuery },
    replies: { 200: replies.reportReplySchema },
    alsoAs: ["text/markdown", "application/sarif+json"],
  },
  deletion("deleteReport", "/reports/{id}", "Delete a report."),
  {
    id: "getReportFiles",
    method: "get",
    path: "/reports/{id}/files",
    summary: "The skill's text files, with secrets masked.",
    replies: { 200: replies.filesReplySchema },
  },
  {
    id: "refreshBenchmark",
    method: "post",
    path: "/reports/{id}/benchmark",
    summary: "Ask SkillTester again, and record the answer beside the report.",
    replies: { 200: replies.benchmarkReplySchema },
  },
  {
    id: "getJudgeOffer",
    method: "get",
    path: "/reports/{id}/judge",
    summary: "The server's model and what a run on this report would cost.",
    replies: { 200: modelOfferSchema },
  },
  {
    id: "estimateModelRun",
    method: "post",
    path: "/reports/{id}/judge/estimate",
    summary: "What a run with these choices would cost. It starts nothing.",
    body: modelRunChoicesSchema,
    replies: { 200: modelOfferSchema },
  },
  {
    id: "judgeReport",
    method: "post",
    path: "/reports/{id}/judge",
    summary: "Start a full analysis with the model. It ends in a new report.",
    body: modelRunChoicesSchema,
    token: "operatorToken",
    replies: { 202: replies.acceptedReplySchema },
  },
  {
    id: "getHistory",
    method: "get",
    path: "/history",
    summary: "A public source's reports, newest first.",
    query: { source: z.string().describe("A report's `evaluation.origin.historyKey`.") },
    replies: { 200: replies.historyReplySchema },
  },
  {
    id: "createCollection",
    method: "post",
    path: "/collections",
    summary: "Audit every skill of a source. With `Prefer: respond-async`, start a job.",
    ...submission,
    replies: { 201: replies.createdCollectionReplySchema, 202: replies.acceptedReplySchema },
    alsoAs: ["text/event-stream"],
  },
  {
    id: "getCollection",
    method: "get",
    path: "/collections/{id}",
    summary: "A stored collection.",
    query: { format: z.enum(requests.COLLECTION_FORMATS).optional() },
    replies: { 200: replies.collectionReplySchema },
    alsoAs: ["text/csv"],
  },
  deletion("deleteCollection", "/collections/{id}", "Delete a collection and its reports."),
  {
    id: "getJob",
    method: "get",
    path: "/jobs/{id}",
    summary: "A job's progress and, at the end, its result.",
    replies: { 200: replies.jobReplySchema },
  },
  {
    id: "cancelJob",
    method: "delete",
    path: "/jobs/{id}",
    summary: "Cancel a job. One that has ended stays as it is.",
    replies: { 200: replies.jobReplySchema },
  },
  {
    id: "createImport",
    method: "post",
    path: "/imports",
    summary: "Share Bento JSON from any tool.",
    body: requests.importRequestSchema,
    replies: { 201: replies.createdImportReplySchema },
  },
  {
    id: "getImport",
    method: "get",
    path: "/imports/{id}",
    summary: "Shared Bento JSON.",
    replies: { 200: replies.importReplySchema },
  },
  deletion("deleteImport", "/imports/{id}", "Delete shared Bento JSON."),
  {
    id: "parse",
    method: "post",
    path: "/parse",
    summary: "What a link or command points at, with nothing fetched.",
    body: requests.inputRequestSchema,
    replies: { 200: replies.parsedReplySchema },
  },
  {
    id: "resolve",
    method: "post",
    path: "/resolve",
    summary: "The skills that a link or command would install.",
    body: requests.inputRequestSchema,
    replies: { 200: replies.resolvedReplySchema },
  },
  {
    id: "lookUp",
    method: "post",
    path: "/lookup",
    summary: "What SkillTester knows of a skill.",
    body: requests.inputRequestSchema,
    replies: { 200: replies.benchmarkReplySchema },
  },
  {
    id: "match",
    method: "post",
    path: "/match",
    summary: "Whether two descriptions are of the same skill.",
    body: requests.matchRequestSchema,
    replies: { 200: descriptionMatchSchema },
  },
  {
    id: "listCatalogue",
    method: "get",
    path: "/skilltester/skills",
    summary: "A page of SkillTester's catalogue.",
    query: Object.fromEntries(CATALOGUE_PARAMETERS.map((name) => [name, z.string().optional()])),
    replies: { 200: cataloguePageSchema },
  },
  {
    id: "getCatalogueEntry",
    method: "get",
    path: "/skilltester/skills/{source}/{name}",
    summary: "SkillTester's result for one skill.",
    replies: { 200: catalogueDetailSchema },
  },
  {
    id: "getHealth",
    method: "get",
    path: "/health",
    summary: "200 when the server is ready and its database answers.",
    replies: { 200: replies.healthReplySchema },
  },
  {
    id: "getOpenApi",
    method: "get",
    path: "/openapi.json",
    summary: "This document.",
    replies: { 200: replies.documentReplySchema },
  },
  {
    id: "getBentoSchema",
    method: "get",
    path: "/bento.schema.json",
    summary: "The JSON Schema of the Bento JSON that Skillbento writes.",
    replies: { 200: replies.documentReplySchema },
  },
  {
    id: "getRulesSchema",
    method: "get",
    path: "/skillbento.schema.json",
    summary: "The JSON Schema of a team's rules, skillbento.json.",
    replies: { 200: replies.documentReplySchema },
  },
];
