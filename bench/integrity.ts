// npm run bench:integrity -- <folder of skills>… [--findings] [--seeded] [--repairs]
import { hash } from "node:crypto";
import { parseArgs } from "node:util";
import type { IntegrityFinding } from "@/lib/model/integrity";
import type { SkillContent } from "@/lib/model/package";
import { findLocalSkills } from "@/lib/sources/local";
import { integrityOf } from "@/test/support/integrity";
import { repaired } from "@/test/support/repairs";
import { SEEDS } from "./integrity/seeds";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { findings: { type: "boolean" }, seeded: { type: "boolean" }, repairs: { type: "boolean" } },
});
if (positionals.length === 0) {
  console.error(
    'Name one or more folders of skills after "--". Add --findings to list them, --seeded to measure recall, or --repairs to try those.',
  );
  process.exit(2);
}

const isError = ({ severity }: IntegrityFinding): boolean => severity === "error";
const share = (part: number, whole: number): string =>
  `${part} of ${whole} (${Math.round((100 * part) / (whole || 1))}%)`;

const results: IntegrityFinding[][] = [];
const trials: { seed: string; found: IntegrityFinding[] }[] = [];

async function seedFaults(skill: string, content: SkillContent, before: IntegrityFinding[]): Promise<void> {
  const known = new Set(before.map(({ message }) => message));
  for (const [seed, breakSkill] of Object.entries(SEEDS)) {
    const broken = breakSkill(content);
    if (!broken) continue;
    const found = (await integrityOf(broken)).findings.filter(({ message }) => !known.has(message));
    trials.push({ seed, found });
    const gone = content.files.find((file) => !broken.files.includes(file))?.path;
    if (values.findings && found.length === 0) console.log(JSON.stringify({ skill, missed: seed, file: gone }));
  }
}

const repairs: { isStable: boolean }[] = [];

async function tryRepairs(skill: string, content: SkillContent): Promise<void> {
  const once = await repaired(content);
  if (once.plan.repairs.length === 0) return;
  repairs.push({ isStable: (await repaired(once.content)).plan.repairs.length === 0 });
  if (values.findings)
    for (const { rule, diff } of once.plan.repairs) console.log(JSON.stringify({ skill, repair: rule, diff }));
}

const seen = new Set<string>();
for (const folder of positionals) {
  for (const found of (await findLocalSkills(folder)).skills) {
    const content = await found.load().catch(() => null);
    const main = content?.files.find(({ path }) => path === content.mainFile);
    // Many repositories hold a copy of each skill for each client.
    if (!content || !main || seen.has(hash("sha256", main.bytes))) continue;
    seen.add(hash("sha256", main.bytes));
    const skill = `${folder}/${found.path}`;
    const { findings } = await integrityOf(content);
    results.push(findings);
    if (values.findings) for (const finding of findings) console.log(JSON.stringify({ skill, ...finding }));
    if (values.repairs) await tryRepairs(skill, content);
    if (values.seeded && !findings.some(isError)) await seedFaults(skill, content, findings);
  }
}

const skillsWith = (test: (finding: IntegrityFinding) => boolean): number =>
  results.filter((findings) => findings.some(test)).length;
console.log(`Skills with an error: ${share(skillsWith(isError), results.length)}`);
console.log(
  `Skills with any finding: ${share(
    skillsWith(() => true),
    results.length,
  )}`,
);
for (const id of [...new Set(results.flat().map(({ rule }) => rule))].sort()) {
  const errors = skillsWith((finding) => finding.rule === id && isError(finding));
  console.log(`  ${id}: ${skillsWith(({ rule }) => rule === id)} skills, ${errors} with an error`);
}
if (values.repairs)
  console.log(
    `Repaired skills that a second run leaves alone: ${share(repairs.filter(({ isStable }) => isStable).length, repairs.length)}`,
  );
for (const name of values.seeded ? [...Object.keys(SEEDS), "All seeded faults"] : []) {
  const own = name in SEEDS ? trials.filter(({ seed }) => seed === name) : trials;
  const asError = own.filter(({ found }) => found.some(isError)).length;
  console.log(
    `${name}: found ${share(own.filter(({ found }) => found.length > 0).length, own.length)}, ${asError} as errors`,
  );
}
