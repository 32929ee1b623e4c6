import * as z from "zod";
import { answerSchema } from "./answer";
import { benchmarkSchema } from "./benchmark";
import { clientSupportSchema } from "./clients";
import { fitSchema } from "./fit";
import { functionalSchema } from "./functional";
import { gatesSchema, portabilityFindingSchema, repairSchema } from "./gates";
import { integritySchema } from "./integrity";
import { judgementSchema } from "./judgement";
import { VERDICTS } from "./labels";
import { modeSchema, optionsSchema } from "./options";
import { originSchema } from "./package";
import { pluginSchema } from "./plugin";
import { publisherResultsSchema } from "./publisher-results";
import { adviceSchema, contentSchema, gradeSchema, qualitySchema } from "./quality";
import { securitySchema } from "./security";
import { standingSchema } from "./standing";
import { triggersSchema } from "./triggers";
import { SCHEMA_VERSION } from "./versions";

export const verdictSchema = z.enum(VERDICTS);
export type Verdict = z.infer<typeof verdictSchema>;

/** The Evaluator's total in the chosen mode, and why the verdict is what it is. */
export const scoreSchema = z.object({
  /** Null when a gate failed. */
  total: z.number().nullable(),
  /** 60, 100 or 130. */
  max: z.number(),
  /** `max` less the parts that were not run. */
  attainable: z.number(),
  /** Such as "84 of 110 measured; functional tests not run". */
  summary: z.string(),
  /** The last complete mode, whose bands gave the verdict. */
  verdictMode: modeSchema,
  /** What held the verdict below its band. */
  limitedBy: z.enum(["gate", "security", "incomplete-scan", "static-verdict"]).nullable(),
  /** Up to three, weightiest first. */
  reasons: z.array(z.object({ tone: z.enum(["good", "caution", "bad"]), text: z.string() })),
  /** Above 60% in static mode, the fit check is the next step. */
  suggestsFitCheck: z.boolean(),
});
export type Score = z.infer<typeof scoreSchema>;

export const fileEntrySchema = z.object({
  path: z.string(),
  size: z.number(),
  /** SHA-256 of the bytes, before any masking. */
  hash: z.string(),
  isText: z.boolean(),
});
export type FileEntry = z.infer<typeof fileEntrySchema>;

export const evaluationSchema = z.object({
  schemaVersion: z.literal(SCHEMA_VERSION),
  engineVersion: z.string(),
  evaluatedAt: z.string(),
  mode: modeSchema,
  options: optionsSchema,
  answer: answerSchema,
  verdict: verdictSchema,
  score: scoreSchema,
  skill: z.object({
    /** The frontmatter's name, else the folder's. */
    name: z.string(),
    description: z.string(),
    path: z.string(),
    mainFile: z.string(),
    contentHash: z.string(),
    commit: z.string().optional(),
    /** False when the skill switches automatic invocation off. */
    autoInvoked: z.boolean(),
  }),
  origin: originSchema,
  files: z.array(fileEntrySchema),
  gates: gatesSchema,
  portability: z.array(portabilityFindingSchema),
  integrity: integritySchema,
  /** Which of the best-known clients load it. Absent where that was not checked. */
  clients: z.array(clientSupportSchema).optional(),
  repair: repairSchema.nullable(),
  /** Null when a gate failed. */
  quality: qualitySchema.nullable(),
  grade: gradeSchema,
  /** By the estimated scores. Absent from older reports. */
  standing: standingSchema.optional(),
  content: contentSchema,
  advice: adviceSchema,
  fit: fitSchema,
  /** `not-run` outside full mode. */
  triggers: triggersSchema,
  functional: functionalSchema,
  security: securitySchema,
  /** The plugin that the pasted command would install with the skill. */
  plugin: pluginSchema.optional(),
  benchmark: benchmarkSchema,
  publisherResults: publisherResultsSchema.optional(),
  judgement: judgementSchema.optional(),
});
export type Evaluation = z.infer<typeof evaluationSchema>;

/** An evaluation as any release wrote it. `upgradeEvaluation` fills in what an earlier one left out. */
export const storedEvaluationSchema = evaluationSchema.partial({ answer: true, integrity: true });
export type StoredEvaluation = z.infer<typeof storedEvaluationSchema>;
