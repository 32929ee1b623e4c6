import * as z from "zod";
import { answerSchema } from "@/lib/model/answer";
import { verdictSchema } from "@/lib/model/evaluation";
import { statusSchema } from "@/lib/model/finding";
import { modeSchema } from "@/lib/model/options";
import { citationSchema, figureSchema, foldSchema, panelSchema, toneSchema } from "./panels";
import { HEADLINE_LIMITS, ONE_LINER_LENGTH, wordCount } from "@/lib/model/words";
import { VIEWS } from "./views";

export const levelSchema = z.enum(["critical", "notable", "normal", "minor"]);
export type Level = z.infer<typeof levelSchema>;

export const sizeSchema = z.enum(["compact", "default", "expanded", "prominent"]);
export type Size = z.infer<typeof sizeSchema>;

export const presetSchema = z.enum(["minimal", "technical", "warning", "celebration", "neutral"]);
export type Preset = z.infer<typeof presetSchema>;

const gaugeSchema = z.object({
  value: z.number(),
  max: z.number().positive(),
  thresholds: z.array(z.number()).optional(),
});

const seriesSchema = z
  .object({
    labels: z.array(z.string()).min(1).max(50),
    /** Null where nothing was measured. */
    values: z.array(z.number().nullable()),
    max: z.number().positive(),
    name: z.string().optional(),
    /** Further series over the same labels. */
    others: z
      .array(z.object({ name: z.string(), values: z.array(z.number().nullable()) }))
      .max(3)
      .optional(),
  })
  .refine(({ labels, values }) => labels.length === values.length, "needs one value for each label");

export const chartSchema = z.discriminatedUnion("chart_type", [
  z.object({ chart_type: z.literal("gauge"), data: gaugeSchema }),
  z.object({ chart_type: z.enum(["radar", "bar", "comparison"]), data: seriesSchema }),
]);
export type Chart = z.infer<typeof chartSchema>;

const assetSchema = z.object({
  type: z.enum(["illustration", "chart", "badge", "icon"]),
  fallback: z.object({ text: z.string(), emoji: z.string().optional(), ascii_art: z.string().optional() }),
  chart_data: chartSchema.optional(),
  generation: z
    .object({
      prompt: z.string().optional(),
      negative_prompt: z.string().optional(),
      aspect_ratio: z.string().optional(),
      style_preset: presetSchema.optional(),
    })
    .optional(),
});
export type Asset = z.infer<typeof assetSchema>;

export const blockSchema = z.object({
  id: z.string().min(1),
  type: z.enum(["header", "gate", "score", "issue", "strength", "insight", "verdict", "comparison"]),
  importance: z.object({ level: levelSchema, reason: z.string() }),
  layout: z.object({ size: sizeSchema }).optional(),
  visual: z.object({ variant: toneSchema.optional(), icon: z.string().optional() }).optional(),
  content: z.object({
    headline: z
      .string()
      .min(1)
      .max(HEADLINE_LIMITS.characters)
      .refine((text) => wordCount(text) <= HEADLINE_LIMITS.words, `has more than ${HEADLINE_LIMITS.words} words`),
    detail: z.string().optional(),
    evidence: z.array(z.string()).optional(),
    action: z.string().optional(),
  }),
  visual_asset: assetSchema.optional(),

  // From here on: Skillbento's additions to the format, all optional.
  /** The topic, shown above the headline. */
  label: z.string().optional(),
  status: statusSchema.optional(),
  figure: figureSchema.optional(),
  /** `content.evidence` as places that can be linked. */
  citations: z.array(citationSchema).optional(),
  panels: z.array(panelSchema).optional(),
  folds: z.array(foldSchema).optional(),
  /** The views that show it. Without this field, every view does. */
  views: z.array(z.enum(VIEWS)).optional(),
  /** The id of the block inside whose tile it is drawn. */
  partOf: z.string().optional(),
});
export type Block = z.infer<typeof blockSchema>;

const metaSchema = z.object({
  skillName: z.string(),
  evaluatedAt: z.union([z.iso.datetime({ offset: true }), z.iso.date()]),
  mode: modeSchema,
  totalScore: z.number(),
  maxScore: z.number(),
  gatesPassed: z.boolean(),

  // Skillbento's additions.
  /** False when a failed gate stopped the scoring: `totalScore` is then 0 and means nothing. */
  scored: z.boolean().optional(),
  /** `maxScore` less the parts that were not run. */
  attainableScore: z.number().optional(),
  /** How the total was reached, such as "Estimated, typically within 3 points". */
  scoreNote: z.string().optional(),
  description: z.string().optional(),
  source: z
    .object({
      label: z.string(),
      url: z.string().optional(),
      path: z.string().optional(),
      revision: z.string(),
      installCommand: z.string().optional(),
      /** What that installer needs, such as a version of Node. */
      installNote: z.string().optional(),
    })
    .optional(),
});

/** The Bento report format, as Skillbento writes it. */
export const bentoSchema = z.object({
  meta: metaSchema,
  summary: z.object({
    verdict: verdictSchema,
    oneLiner: z.string().max(ONE_LINER_LENGTH),
    // Skillbento's additions.
    answer: answerSchema.optional(),
    /** Up to three reasons for the verdict, weightiest first. */
    reasons: z.array(z.object({ tone: toneSchema, text: z.string() })).optional(),
  }),
  blocks: z.array(blockSchema),
});
export type BentoReport = z.infer<typeof bentoSchema>;

/** A block from any tool: its type may be one that we do not know. */
export type ReadBlock = Omit<Block, "type"> & { type: string };

/** What the renderer takes. Every `BentoReport` is one; other tools leave parts of `meta` out. */
export interface ReadBento {
  meta: Pick<BentoReport["meta"], "skillName"> & Partial<BentoReport["meta"]>;
  summary: BentoReport["summary"];
  blocks: ReadBlock[];
}
