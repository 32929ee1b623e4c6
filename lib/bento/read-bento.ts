import * as z from "zod";
import { verdictSchema } from "@/lib/model/evaluation";
import { SkillbentoError } from "@/lib/model/errors";
import { modeSchema } from "@/lib/model/options";
import { foldSchema, type Panel, panelSchema, toneSchema } from "./panels";
import { bentoSchema, blockSchema, chartSchema, levelSchema, presetSchema, type ReadBento, sizeSchema } from "./schema";

const MAX_BLOCKS = 200;

/** Decoration that is missing or broken is left out, and the text stands. */
function lenient<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

/** Other tools write `null` for a field that they leave out. */
function optional<Schema extends z.ZodType>(schema: Schema): z.ZodOptional<z.ZodType<z.output<Schema> | undefined>> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

function withScale(chart: unknown): unknown {
  const parsed = z
    .looseObject({ data: z.looseObject({ values: z.array(z.number().nullable()).max(50) }) })
    .safeParse(chart);
  if (!parsed.success) return chart;
  const { data } = parsed.data;
  return { ...parsed.data, data: { max: Math.max(1, ...data.values.map((value) => value ?? 0)), ...data } };
}

function withoutOddThresholds(chart: unknown): unknown {
  const parsed = z.looseObject({ data: z.looseObject({ thresholds: lenient(z.array(z.number())) }) }).safeParse(chart);
  return parsed.success ? parsed.data : chart;
}

const assetSchema = z.object({
  type: z.enum(["illustration", "chart", "badge", "icon"]).catch("icon"),
  fallback: z.object({ text: z.string(), emoji: lenient(z.string()), ascii_art: lenient(z.string()) }),
  chart_data: lenient(z.preprocess((chart) => withoutOddThresholds(withScale(chart)), chartSchema)),
  generation: lenient(z.object({ style_preset: lenient(presetSchema) })),
});

const ours = blockSchema.shape;

/** A stranger's JSON must not offer a command to copy on this site. */
const panelsSchema = z
  .array(panelSchema)
  .transform((panels): Panel[] => panels.filter(({ kind }) => kind !== "command"));

const readBlockSchema = z.object({
  id: z.string(),
  type: z.string(),
  importance: z.object({ level: levelSchema, reason: z.string().default("") }),
  layout: lenient(z.object({ size: sizeSchema })),
  visual: lenient(z.object({ variant: lenient(toneSchema), icon: lenient(z.string()) })),
  content: z.object({
    headline: z.string().min(1),
    detail: optional(z.string()),
    evidence: optional(z.array(z.string())),
    action: optional(z.string()),
  }),
  visual_asset: lenient(assetSchema),
  label: lenient(ours.label),
  status: lenient(ours.status),
  figure: lenient(ours.figure),
  citations: lenient(ours.citations),
  panels: lenient(panelsSchema),
  folds: lenient(z.array(foldSchema.extend({ panels: panelsSchema }))),
  views: lenient(ours.views),
  partOf: lenient(ours.partOf),
});

// `meta.source` is not read: a stranger's JSON must not put a link or an install command on this site.
const readSchema = z.object({
  meta: z.object({
    skillName: z.string().min(1),
    evaluatedAt: optional(z.string()),
    mode: optional(modeSchema),
    totalScore: z.number(),
    maxScore: z.number().positive(),
    gatesPassed: optional(z.boolean()),
    scored: lenient(z.boolean()),
    attainableScore: lenient(z.number().positive()),
    scoreNote: lenient(z.string()),
    description: lenient(z.string()),
  }),
  summary: z.object({
    verdict: verdictSchema,
    oneLiner: z.string(),
    answer: lenient(bentoSchema.shape.summary.shape.answer),
    reasons: lenient(bentoSchema.shape.summary.shape.reasons),
  }),
  blocks: z.array(readBlockSchema).max(MAX_BLOCKS),
});

/** Reads a Bento report from any tool. Throws a `SkillbentoError` that names the fields at fault. */
export function readBento(value: unknown): ReadBento {
  const result = readSchema.safeParse(value, {
    error: (issue) => (issue.input === undefined ? "is missing" : undefined),
  });
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${z.core.toDotPath(path) || "the top level"}: ${message}`);
  throw new SkillbentoError(
    "invalid-bento",
    422,
    `This is not a Bento report. Correct these fields: ${faults.join("; ")}.`,
  );
}
