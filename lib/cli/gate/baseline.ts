import * as z from "zod";
import { storedEvaluationSchema } from "@/lib/model/evaluation";
import type { SubjectKind } from "@/lib/model/oversight";
import { originSchema } from "@/lib/model/package";
import { pluginSchema } from "@/lib/model/plugin";
import { totalsOf, type RubricTotals } from "@/lib/model/rubric-totals";
import { footprintOf, type Footprint } from "@/lib/policy/footprint";
import { footprintSchema } from "@/lib/policy/lock";
import { pluginSubject, subjectsOf, type Subject } from "@/lib/policy/subject";
import { upgradeEvaluation } from "@/lib/scoring/upgrade-evaluation";
import { parseUserJson, readUserFile, usageError } from "../user-files";

interface Identity {
  kind: SubjectKind;
  name: string;
  folder: string;
}

/** A skill or a plugin as the baseline has it. */
export interface KnownSubject extends Identity {
  fingerprints: Set<string>;
  /** Unset for a plugin. */
  scored?: { totals: RubricTotals; engineVersion: string };
  /** Unset in SARIF from a release that did not record it. */
  footprint?: Footprint;
}

export interface Baseline {
  file: string;
  subjects: KnownSubject[];
  /** By its folder or, when it has moved, by its name. */
  find(subject: Identity): KnownSubject | undefined;
}

const gateSchema = z.object({ folder: z.string() }).optional();
const jsonEntrySchema = z.object({
  evaluation: storedEvaluationSchema.transform(upgradeEvaluation).optional(),
  gate: gateSchema,
});
const auditSchema = z.object({
  origin: originSchema.optional(),
  skills: z.array(jsonEntrySchema),
  plugins: z.array(pluginSchema.extend({ gate: gateSchema })).optional(),
});
const checkSchema = jsonEntrySchema.required({ evaluation: true });

const listedSchema = z.object({ name: z.string(), folder: z.string(), footprint: footprintSchema.optional() });
const sarifRunSchema = z.object({
  tool: z.object({ driver: z.object({ version: z.string() }) }),
  results: z.array(z.object({ properties: z.object({ folder: z.string(), fingerprint: z.string() }) })),
  properties: z.object({
    skills: z.array(listedSchema.extend({ quality: z.number().nullable(), grade: z.number() })),
    plugins: z.array(listedSchema).default([]),
  }),
});

function knownSubject(subject: Subject, folder = subject.path): KnownSubject {
  const { kind, name, problems } = subject;
  const fingerprints = new Set(problems.map(({ fingerprint }) => fingerprint));
  return { kind, name, folder, fingerprints, footprint: footprintOf(subject) };
}

function fromEntry({ evaluation, gate }: z.infer<typeof jsonEntrySchema>): KnownSubject[] {
  if (evaluation === undefined) return [];
  const scored = { totals: totalsOf(evaluation), engineVersion: evaluation.engineVersion };
  return subjectsOf(evaluation).map((subject) =>
    subject.kind === "skill" ? { ...knownSubject(subject, gate?.folder), scored } : knownSubject(subject),
  );
}

function fromAudit({ origin, skills, plugins }: z.infer<typeof auditSchema>): KnownSubject[] {
  const subjects = skills.flatMap(fromEntry);
  if (origin === undefined || plugins === undefined) return subjects;
  return [
    ...subjects.filter(({ kind }) => kind === "skill"),
    ...plugins.map((plugin) => knownSubject(pluginSubject(plugin, origin), plugin.gate?.folder)),
  ];
}

function fromSarif({ tool, results, properties }: z.infer<typeof sarifRunSchema>): KnownSubject[] {
  const byFolder = new Map<string, Set<string>>();
  const fingerprintsIn = (folder: string): Set<string> => {
    const fingerprints = byFolder.get(folder) ?? new Set<string>();
    byFolder.set(folder, fingerprints);
    return fingerprints;
  };
  for (const { properties } of results) fingerprintsIn(properties.folder).add(properties.fingerprint);
  return [
    ...properties.skills.map(({ quality, grade, ...skill }): KnownSubject => {
      const scored = { totals: { quality, grade }, engineVersion: tool.driver.version };
      return { ...skill, kind: "skill", fingerprints: fingerprintsIn(skill.folder), scored };
    }),
    ...properties.plugins.map((plugin): KnownSubject => ({
      ...plugin,
      kind: "plugin",
      fingerprints: fingerprintsIn(plugin.folder),
    })),
  ];
}

function knownSubjectsIn(output: unknown): KnownSubject[] {
  const sarif = z.object({ runs: z.tuple([sarifRunSchema]) }).safeParse(output);
  if (sarif.success) return fromSarif(sarif.data.runs[0]);
  const audit = auditSchema.safeParse(output);
  if (audit.success) return fromAudit(audit.data);
  const check = checkSchema.safeParse(output);
  if (check.success) return fromEntry(check.data);
  // What `--format json` prints for a base branch that has no skills yet.
  if (z.object({ error: z.object({ code: z.literal("no-skill") }) }).safeParse(output).success) return [];
  throw usageError("The baseline is not a result of Skillbento's. Make one with `--format json` or `--format sarif`.");
}

/** The plugins of a marketplace may share one folder. */
function placeKey({ kind, name, folder }: Identity): string {
  return JSON.stringify(kind === "plugin" ? [folder, name] : [folder]);
}

export async function readBaseline(file: string): Promise<Baseline> {
  const subjects = knownSubjectsIn(parseUserJson("--baseline", await readUserFile("--baseline", file)));
  const byFolder = new Map(subjects.map((subject) => [placeKey(subject), subject]));
  const byName = new Map<string, KnownSubject | undefined>();
  for (const subject of subjects) {
    const key = `${subject.kind} ${subject.name}`;
    byName.set(key, byName.has(key) ? undefined : subject);
  }
  const find: Baseline["find"] = (subject) =>
    byFolder.get(placeKey(subject)) ?? byName.get(`${subject.kind} ${subject.name}`);
  return { file, subjects, find };
}
