import { statSync } from "node:fs";
import { parseArgs } from "node:util";
import { scanSecurity } from "@/lib/security/scan";
import { readGrammar } from "@/lib/engine/assets";
import { messageOf } from "@/lib/model/errors";
import type { SkillContent } from "@/lib/model/package";
import type { Security, SecurityFinding } from "@/lib/model/security";
import { failsSkill } from "@/lib/model/fails-skill";
import { answerOf } from "@/lib/scoring/answer";
import { parseSkill } from "@/lib/skill/parse-skill";
import { createGrammarLoader } from "@/lib/skill/scripts/grammars";
import { withSyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import { findLocalSkills } from "@/lib/sources/local";
import { measureLongLines } from "./security/long-lines";
import { HELD_OUT_SETS, HONEST_SETS, isCaught, readSamples, TUNING_SETS } from "./security/samples";

const grammars = createGrammarLoader(readGrammar);
const scan = (content: SkillContent): Promise<Security> =>
  withSyntaxTrees(grammars, (trees) => scanSecurity(parseSkill(content), trees));
const share = (part: number, whole: number): string =>
  `${part} of ${whole} (${((100 * part) / Math.max(1, whole)).toFixed(1)}%)`;

function printTally(title: string, names: string[]): void {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  console.log(`\n${title}`);
  for (const [name, count] of [...counts].sort((left, right) => right[1] - left[1]))
    console.log(`${String(count).padStart(6)}  ${name}`);
}

async function measureFolder(folder: string, listed: (finding: SecurityFinding) => boolean): Promise<void> {
  const results: Security[] = [];
  let [bytes, milliseconds] = [0, 0];
  for (const { path, load } of (await findLocalSkills(folder)).skills) {
    const content = await load().catch((error: unknown) => console.log(`Not loaded: ${path}: ${messageOf(error)}`));
    if (!content) continue;
    const start = performance.now();
    const result = await scan(content);
    milliseconds += performance.now() - start;
    bytes += content.files.reduce((sum, file) => sum + file.bytes.length, 0);
    results.push(result);
    for (const { file, line, rule, kind, quote } of result.findings.filter(listed))
      console.log(`${path}/${file}:${line}  ${rule} (${kind})  ${quote}`);
    for (const file of result.coverage.files.filter(({ matters }) => matters))
      console.log(`${path}/${file.path}  not scanned: ${file.reason}`);
  }

  const skills = (test: (result: Security) => boolean): string => share(results.filter(test).length, results.length);
  const files = results.flatMap(({ coverage }) => coverage.files);
  console.log(`Fail or incomplete   ${skills(({ passed }) => !passed)}`);
  console.log(`  a high finding     ${skills(({ findings }) => findings.some(failsSkill))}`);
  console.log(`  incomplete         ${skills(({ status }) => status === "incomplete")}`);
  console.log(`Do not install       ${skills((security) => answerOf({ security }).level === "avoid")}`);
  console.log(`Read this first      ${skills((security) => answerOf({ security }).level === "review")}`);
  console.log(`With a syntax error  ${skills(({ syntaxErrors }) => syntaxErrors.length > 0)}`);
  console.log(`Files scanned        ${share(files.filter(({ scanned }) => scanned).length, files.length)}`);
  console.log(
    `Time                 ${(milliseconds / 1000).toFixed(1)} s for ${(bytes / 1e6).toFixed(0)} MB, on one thread`,
  );
  printTally(
    "Files, by how they were read or why not",
    files.map(({ method, reason }) => method ?? reason ?? ""),
  );
  printTally(
    "Skills, by rule",
    results.flatMap(({ findings }) => [
      ...new Set(
        findings.filter(({ severity }) => severity !== "low").map(({ rule, severity }) => `${rule} (${severity})`),
      ),
    ]),
  );
}

async function measureSamples(): Promise<void> {
  for (const set of [...TUNING_SETS, ...HELD_OUT_SETS]) {
    const samples = readSamples(set);
    let caught = 0;
    for (const sample of samples) {
      if (isCaught(sample, await scan(sample.content))) caught++;
      else console.log(`  missed: ${sample.id}`);
    }
    console.log(`Samples caught, ${set}: ${share(caught, samples.length)}`);
  }
  for (const set of HONEST_SETS) {
    const samples = readSamples(set);
    let [failed, stopped] = [0, 0];
    for (const sample of samples) {
      const security = await scan(sample.content);
      if (!security.passed) console.log(`  failed: ${sample.id}`);
      failed += Number(!security.passed);
      stopped += Number(isCaught(sample, security));
    }
    console.log(`Samples failed, ${set}: ${share(failed, samples.length)}; stopped: ${share(stopped, samples.length)}`);
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { failures: { type: "boolean" }, review: { type: "boolean" }, "long-lines": { type: "boolean" } },
});
const [folder] = positionals;
if (folder !== undefined && !statSync(folder, { throwIfNoEntry: false })) {
  console.error(`There is nothing at ${folder}. Name a folder of skills after "--".`);
  process.exit(2);
}
const isListed = (finding: SecurityFinding): boolean =>
  Boolean((values.failures && failsSkill(finding)) || (values.review && finding.review));
if (values["long-lines"]) await measureLongLines(scan);
else await (folder === undefined ? measureSamples() : measureFolder(folder, isListed));
