import * as z from "zod";
import { locationSchema } from "./finding";

export const subjectKindSchema = z.enum(["skill", "plugin"]);
export type SubjectKind = z.infer<typeof subjectKindSchema>;

const subjectSchema = z.object({ kind: subjectKindSchema, name: z.string(), path: z.string() });

/** One thing that a skill or a plugin can do. `tool` is a tool grant, and `hook` anything that runs unasked. */
export const abilitySchema = locationSchema.partial().extend({
  kind: z.enum(["host", "program", "tool", "hook", "variable", "need"]),
  value: z.string(),
});
export type Ability = z.infer<typeof abilitySchema>;

const briefFindingSchema = locationSchema.extend({ rule: z.string(), title: z.string() });

/** How one skill or plugin differs from an earlier state. */
export const driftSchema = subjectSchema.extend({
  change: z.enum(["added", "removed", "changed"]),
  /** What it can do now and could not before. */
  abilities: z.array(abilitySchema),
  /** Findings that it did not have before. Capabilities are never among them. */
  findings: z.array(briefFindingSchema.extend({ level: z.enum(["error", "warning", "note"]) })),
  files: z.array(z.object({ path: z.string(), change: z.enum(["added", "changed", "renamed", "removed"]) })),
  source: z.object({ before: z.string(), after: z.string() }).optional(),
});
export type Drift = z.infer<typeof driftSchema>;

export const installScopeSchema = z.enum(["user", "project", "plugin"]);
export type InstallScope = z.infer<typeof installScopeSchema>;

export const installationSchema = subjectSchema.extend({
  scope: installScopeSchema,
  agents: z.array(z.string()),
  /** Other paths that lead to the same folder. */
  links: z.array(z.string()),
  installer: z.string().optional(),
  source: z.string().optional(),
  version: z.string().optional(),
  /** A command that removes it. */
  remove: z.string().optional(),
});
export type Installation = z.infer<typeof installationSchema>;

/** What updating one installed skill or plugin would do. `unknown`: no source that can be fetched is recorded. */
export const updateSchema = subjectSchema.extend({
  status: z.enum(["current", "changed", "failed", "unknown"]),
  drift: driftSchema.optional(),
  /** Why the update would fail the team's rules or the usual checks. */
  objections: z.array(z.string()).optional(),
  error: z.string().optional(),
});
export type Update = z.infer<typeof updateSchema>;

/** An agent that is given more descriptions than it has room for. Sizes are in characters. */
export const overBudgetSchema = z.object({
  agent: z.string(),
  skills: z.number(),
  size: z.number(),
  budget: z.number(),
  message: z.string(),
});
export type OverBudget = z.infer<typeof overBudgetSchema>;

/** A finding as a team's rules see it. `file` leads to it from where the command ran. */
const ruledFindingSchema = briefFindingSchema.extend({ skill: z.string(), message: z.string() });
export type RuledFinding = z.infer<typeof ruledFindingSchema>;

const acceptedFindingSchema = ruledFindingSchema.extend({ reason: z.string(), expires: z.string().optional() });

export const rulesReportSchema = z.object({
  file: z.string(),
  violations: z.array(ruledFindingSchema),
  accepted: z.array(acceptedFindingSchema),
  expired: z.array(acceptedFindingSchema),
  /** The folders of the skills and plugins that `exclude` left out. */
  excluded: z.array(z.string()),
  notes: z.array(z.string()),
});
export type RulesReport = z.infer<typeof rulesReportSchema>;

/** What a run on the command line adds for a team. Each part is there only when it applies. */
export const oversightSchema = z.object({
  rules: rulesReportSchema.optional(),
  drift: z.array(driftSchema).optional(),
  /** What `drift` is measured from. Only a difference from the lock fails a run. */
  driftFrom: z.object({ kind: z.enum(["lock", "baseline"]), name: z.string() }).optional(),
  inventory: z.array(installationSchema).optional(),
  updates: z.array(updateSchema).optional(),
  listingBudget: z.array(overBudgetSchema).optional(),
});
export type Oversight = z.infer<typeof oversightSchema>;
