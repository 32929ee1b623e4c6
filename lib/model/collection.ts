import * as z from "zod";
import { answerSchema, type Answer } from "./answer";
import type { AnswerLevel } from "./answer-levels";
import { benchmarkSchema } from "./benchmark";
import { verdictSchema, type Verdict } from "./evaluation";
import { needSchema } from "./fit";
import { letterSchema, type Letter } from "./quality";

export const securityOutcomeSchema = z.enum(["passed", "incomplete", "failed"]);
export type SecurityOutcome = z.infer<typeof securityOutcomeSchema>;

/** The few facts of an evaluation that a collection keeps beside each skill. */
export const skillDigestSchema = z.object({
  description: z.string(),
  contentHash: z.string(),
  autoInvoked: z.boolean(),
  /** With its first three reasons. Absent from a collection that was stored before reports had an answer. */
  answer: answerSchema.optional(),
  verdict: verdictSchema,
  /** The Evaluator's total in the chosen mode. Null when a gate failed. */
  score: z.number().nullable(),
  /** What `score` is out of, less the parts that were not run. */
  attainable: z.number(),
  /** The Judge's total, out of 120. */
  grade: z.number(),
  letter: letterSchema,
  gatesPassed: z.boolean(),
  security: securityOutcomeSchema,
  /** Hostile and unsafe findings by severity. Capabilities are plain facts and are not counted. */
  findings: z.object({ high: z.number(), medium: z.number(), low: z.number() }),
  /** Why the skill fails a gate or the security scan, or why its scan is incomplete. */
  problem: z.string().nullable(),
  firstFix: z.string().nullable(),
  /** Estimated grade points that its three best fixes would gain. */
  gain: z.number(),
  tokens: z.object({ always: z.number(), onLoad: z.number() }),
  needs: z.array(needSchema),
  benchmark: benchmarkSchema.pick({ status: true, reason: true, overall: true }),
});
export type SkillDigest = z.infer<typeof skillDigestSchema>;

const skillReferenceSchema = z.object({ name: z.string(), path: z.string(), reportId: z.string().nullable() });
export type SkillReference = z.infer<typeof skillReferenceSchema>;

/** One skill of a collection. It has a `digest` when it was evaluated and an `error` when it could not be. */
export const collectionRowSchema = skillReferenceSchema.extend({
  digest: skillDigestSchema.optional(),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
});
export type CollectionRow = z.infer<typeof collectionRowSchema>;
export type EvaluatedRow = CollectionRow & { digest: SkillDigest };
export type AnsweredRow = EvaluatedRow & { digest: { answer: Answer } };

/** Two skills whose descriptions compete for the same requests. */
export const overlapSchema = z.object({
  skills: z.tuple([skillReferenceSchema, skillReferenceSchema]),
  /** From 0 to 1, where 1 means the same words. */
  similarity: z.number(),
  /** The shared words that weigh most, weightiest first. */
  words: z.array(z.string()),
});
export type Overlap = z.infer<typeof overlapSchema>;

export interface Duplicate {
  name: string;
  /** `copies` have the same content. Where one is `shadowed`, the content differs and a client loads only one. */
  kind: "copies" | "shadowed";
  skills: SkillReference[];
}

export interface Improvement {
  skill: EvaluatedRow;
  action: string;
}

export interface CollectionSummary {
  total: number;
  evaluated: number;
  /** `unknown` counts the rows that were stored without an answer. */
  answers: Record<AnswerLevel | "unknown", number>;
  /** The skills whose answer is not "No objection found", gravest first. */
  objections: AnsweredRow[];
  /** The objections, and the failures among the rows that were stored without an answer. */
  needingAttention: EvaluatedRow[];
  verdicts: Record<Verdict, number>;
  letters: Record<Letter, number>;
  /** Null when nothing could be evaluated. */
  medianGrade: number | null;
  /** Failed security scans, then failed gates. */
  failures: EvaluatedRow[];
  incompleteScans: EvaluatedRow[];
  unreadable: CollectionRow[];
  /** What the names and descriptions cost in every conversation, with each name installed once. */
  standingCost: { tokens: number; skills: number; heaviest: EvaluatedRow[] };
  improveFirst: Improvement[];
  duplicates: Duplicate[];
  /** `unknown` counts the skills that SkillTester was not asked about, or gave no answer on. */
  benchmarks: { verified: number; olderVersion: number; notTested: number; unknown: number };
}
