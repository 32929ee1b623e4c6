import * as z from "zod";
import { sarifSkillOf, type SarifSkill } from "@/lib/export/sarif";
import { storedEvaluationSchema } from "@/lib/model/evaluation";
import { upgradeEvaluation } from "@/lib/scoring/upgrade-evaluation";
import { parseUserJson, readUserFile, usageError } from "../user-files";

export interface KnownSkill extends Pick<SarifSkill, "name" | "folder" | "scores"> {
  fingerprints: Set<string>;
  engineVersion: string;
}

/** What the baseline says of a skill, found by its folder or, when it has moved, by its name. */
export type Baseline = (skill: { name: string; folder: string }) => KnownSkill | undefined;

const jsonEntrySchema = z.object({
  evaluation: storedEvaluationSchema.transform(upgradeEvaluation).optional(),
  gate: z.object({ folder: z.string() }).optional(),
});
const jsonSchema = z.union([
  z.object({ skills: z.array(jsonEntrySchema) }),
  jsonEntrySchema.required({ evaluation: true }),
]);

const sarifRunSchema = z.object({
  tool: z.object({ driver: z.object({ version: z.string() }) }),
  results: z.array(z.object({ properties: z.object({ folder: z.string(), fingerprint: z.string() }) })),
  properties: z.object({
    skills: z.array(
      z.object({ name: z.string(), folder: z.string(), quality: z.number().nullable(), grade: z.number() }),
    ),
  }),
});

function fromJson(output: z.infer<typeof jsonSchema>): KnownSkill[] {
  return ("skills" in output ? output.skills : [output]).flatMap(({ evaluation, gate }) => {
    if (evaluation === undefined) return [];
    const { name, folder, scores, problems } = sarifSkillOf(evaluation);
    const fingerprints = new Set(problems.map((problem) => problem.fingerprint));
    return [{ name, folder: gate?.folder ?? folder, scores, fingerprints, engineVersion: evaluation.engineVersion }];
  });
}

function fromSarif({ tool, results, properties }: z.infer<typeof sarifRunSchema>): KnownSkill[] {
  const skills = new Map<string, KnownSkill>();
  for (const { name, folder, ...scores } of properties.skills) {
    skills.set(folder, { name, folder, scores, fingerprints: new Set(), engineVersion: tool.driver.version });
  }
  for (const { properties } of results) skills.get(properties.folder)?.fingerprints.add(properties.fingerprint);
  return [...skills.values()];
}

function knownSkillsIn(output: unknown): KnownSkill[] {
  const sarif = z.object({ runs: z.tuple([sarifRunSchema]) }).safeParse(output);
  if (sarif.success) return fromSarif(sarif.data.runs[0]);
  const json = jsonSchema.safeParse(output);
  if (json.success) return fromJson(json.data);
  // What `--format json` prints for a base branch that has no skills yet.
  if (z.object({ error: z.object({ code: z.literal("no-skill") }) }).safeParse(output).success) return [];
  throw usageError("The baseline is not a result of Skillbento's. Make one with `--format json` or `--format sarif`.");
}

export async function readBaseline(file: string): Promise<Baseline> {
  const skills = knownSkillsIn(parseUserJson("--baseline", await readUserFile("--baseline", file)));
  const byFolder = new Map(skills.map((skill) => [skill.folder, skill]));
  const byName = new Map<string, KnownSkill | undefined>();
  for (const skill of skills) byName.set(skill.name, byName.has(skill.name) ? undefined : skill);
  return ({ name, folder }) => byFolder.get(folder) ?? byName.get(name);
}
