import * as z from "zod";
import { wordChangeSchema } from "@/lib/model/benchmark";
import { locationSchema } from "@/lib/model/finding";

export const toneSchema = z.enum(["success", "warning", "error", "neutral", "highlight"]);
export type Tone = z.infer<typeof toneSchema>;

/** Within this site only, since an imported report is a stranger's text. */
const localLinkSchema = z.string().regex(/^(?:#|\/(?!\/))[^\s\\]*$/);

export const citationSchema = locationSchema.extend({ quote: z.string().optional(), note: z.string().optional() });
export type Citation = z.infer<typeof citationSchema>;

export const itemSchema = z.object({
  title: z.string(),
  /** The id of the rule that found it. */
  rule: z.string().optional(),
  href: localLinkSchema.optional(),
  text: z.string().optional(),
  tone: toneSchema.optional(),
  tag: z.string().optional(),
  citations: z.array(citationSchema).optional(),
  fix: z.string().optional(),
});
export type Item = z.infer<typeof itemSchema>;

const chipSchema = z.object({ text: z.string(), tone: toneSchema.optional(), at: locationSchema.optional() });
export type Chip = z.infer<typeof chipSchema>;

const factSchema = z.object({
  label: z.string(),
  value: z.string(),
  note: z.string().optional(),
  tone: toneSchema.optional(),
  href: localLinkSchema.optional(),
  chosen: z.boolean().optional(),
});
export type Fact = z.infer<typeof factSchema>;

const meterSchema = z.object({
  /** Null reads "not run", and is never drawn as zero. */
  value: z.number().nullable(),
  max: z.number().positive(),
});

/** Structured content of a block. Other Bento readers ignore it and still have `content`. */
export const panelSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("text"), text: z.string(), title: z.string().optional() }),
  z.object({ kind: z.literal("citations"), citations: z.array(citationSchema) }),
  z.object({
    kind: z.literal("items"),
    items: z.array(itemSchema),
    numbered: z.boolean().optional(),
    /** How many stand open; the rest are folded. */
    shown: z.number().int().min(1).optional(),
  }),
  z.object({ kind: z.literal("facts"), facts: z.array(factSchema) }),
  z.object({ kind: z.literal("chips"), title: z.string(), chips: z.array(chipSchema) }),
  z.object({ kind: z.literal("meters"), meters: z.array(meterSchema.extend({ label: z.string() })) }),
  z.object({
    kind: z.literal("split"),
    parts: z.array(z.object({ label: z.string(), value: z.number().min(0), text: z.string(), tone: toneSchema })),
  }),
  z.object({
    kind: z.literal("table"),
    title: z.string(),
    columns: z.array(z.string()),
    rows: z.array(z.array(chipSchema)),
  }),
  z.object({
    kind: z.literal("points"),
    title: z.string(),
    parts: z.array(z.object({ label: z.string(), points: z.number(), at: locationSchema.optional() })),
  }),
  z.object({ kind: z.literal("command"), title: z.string(), text: z.string(), note: z.string().optional() }),
  z.object({ kind: z.literal("patch"), text: z.string() }),
  z.object({ kind: z.literal("word-diff"), changes: z.array(wordChangeSchema) }),
  z.object({
    kind: z.literal("transcript"),
    title: z.string(),
    turns: z.array(z.object({ role: z.enum(["user", "agent", "command", "output"]), text: z.string() })),
  }),
]);
export type Panel = z.infer<typeof panelSchema>;
export type PanelOf<Kind extends Panel["kind"]> = Extract<Panel, { kind: Kind }>;

/** Panels that stay closed until the reader asks. */
export const foldSchema = z.object({
  summary: z.string(),
  meter: meterSchema.optional(),
  panels: z.array(panelSchema),
});
export type Fold = z.infer<typeof foldSchema>;

/** A block's one headline number. */
export const figureSchema = z.object({
  value: z.string(),
  unit: z.string().optional(),
  /** From 0 to 1; drawn as a bar. */
  share: z.number().min(0).max(1).optional(),
});
export type Figure = z.infer<typeof figureSchema>;
