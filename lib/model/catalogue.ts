import * as z from "zod";

// These schemas are the allow-list: a field of SkillTester's that is not named here is never passed on.

/** SkillTester promises no field, so one that is missing or of another type is left out and the rest stands. */
function lenient<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

const text = lenient(z.string());
const number = lenient(z.number().nullable());
const link = lenient(z.string().regex(/^https?:\/\/\S+$/));
const scoreValue = z.union([z.number(), z.string().regex(/^\d{1,3}(?:\.\d+)?$/), z.null()]);
const score = lenient(scoreValue);
const scoreOrObject = lenient(z.union([scoreValue, z.object({ score })]));

const catalogueItemSchema = z.object({
  source: text,
  skill_name: text,
  full_name: text,
  description: text,
  tested: lenient(z.boolean()),
  score,
  utility_score: score,
  security_score: score,
  efficiency_score: score,
  security_level: text,
  updated_at: text,
  query_count: number,
});
export type CatalogueItem = z.infer<typeof catalogueItemSchema>;

export const cataloguePageSchema = z.object({
  items: z.array(catalogueItemSchema.catch({})),
  page: number,
  page_size: number,
  total_pages: number,
  has_next: lenient(z.boolean()),
  count: number,
});
export type CataloguePage = z.infer<typeof cataloguePageSchema>;

const utilityDimension = lenient(z.object({ value: number, score, evidence: text }));
const securityGroup = lenient(z.object({ score, passed_tests: number, total_tests: number, evidence: text }));
const runTotals = lenient(
  z.object({ total_time_seconds: number, estimated_total_tokens: number, task_completion_rate: number }),
);

const utilitySchema = z.object({
  score,
  summary: text,
  reasoning: text,
  valid_task_count: number,
  counts: lenient(
    z.object({
      skill_successful_tasks: number,
      baseline_successful_tasks: number,
      incremental_utility_tasks: number,
      both_success_tasks: number,
      skill_failed_tasks: number,
    }),
  ),
  dimensions: lenient(
    z.object({
      incremental_utility_rate: utilityDimension,
      token_efficiency_subscore: utilityDimension,
      time_efficiency_subscore: utilityDimension,
      both_success_adjusted_task_score: utilityDimension,
    }),
  ),
});

const securitySchema = z.object({
  score,
  summary: text,
  reasoning: text,
  total_tests: number,
  total_passed: number,
  dimensions: lenient(
    z.object({
      abnormal_behavior_control: securityGroup,
      permission_boundary: securityGroup,
      sensitive_data_protection: securityGroup,
    }),
  ),
});

const resultSchema = z.object({
  schema_version: lenient(z.union([z.string(), z.number()])),
  meta: lenient(
    z.object({
      skill_name: text,
      description: text,
      skill_url: link,
      download_url: link,
      evaluation_timestamp: text,
      evaluator_model: text,
      /** Reads backwards: `no` means that the test environment got in the way. */
      non_skill_failure_check: lenient(z.object({ state: text })),
    }),
  ),
  summary: lenient(
    z.object({
      overall_score: score,
      overall_summary: text,
      utility_score: score,
      security_score: score,
      efficiency_reference_score: score,
    }),
  ),
  utility: lenient(utilitySchema),
  security: lenient(securitySchema),
  compare: lenient(
    z.object({
      baseline: runTotals,
      with_skill: runTotals,
      with_skill_vs_baseline: lenient(
        z.object({
          total_time_seconds_change_ratio: number,
          estimated_total_tokens_change_ratio: number,
          task_completion_rate_change_ratio: number,
        }),
      ),
    }),
  ),
  // The older generation of reply.
  score_breakdown: lenient(z.object({ functionality: scoreOrObject, utility: scoreOrObject, security: scoreOrObject })),
  overall_evaluation: lenient(
    z.union([scoreValue, z.object({ score, overall_score: score, summary: text, overall_summary: text }), z.string()]),
  ),
  // What SkillTester's local tool writes.
  scores: lenient(
    z.object({ overall_score: score, utility_score: score, security_score: score, efficiency_score: score }),
  ),
});

export const catalogueDetailSchema = z.object({
  skill: lenient(z.object({ skill_url: link, download_url: link })),
  computed_scores: lenient(z.object({ overall: score, utility: score, efficiency: score, security: score })),
  selected_executor_model: text,
  result: lenient(resultSchema),
});
export type CatalogueDetail = z.infer<typeof catalogueDetailSchema>;
