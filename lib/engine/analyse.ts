import { createHash } from "node:crypto";
import { clientSupport } from "@/lib/checks/clients/client-support";
import { checkGates } from "@/lib/checks/gates/check-gates";
import { checkIntegrity } from "@/lib/checks/integrity/check-integrity";
import { inferDemands } from "@/lib/checks/needs/infer-demands";
import { checkPortability } from "@/lib/checks/portability/check-portability";
import { planRepairs, type RepairChoice } from "@/lib/checks/repairs/plan-repairs";
import { proposeRepair } from "@/lib/checks/repairs/propose-repair";
import { readPublisherResults } from "@/lib/checks/publisher-results";
import { maskSecrets, secretsIn } from "@/lib/security/mask";
import { scanWithEvidence } from "@/lib/security/scan";
import { secretsOfFile } from "@/lib/security/secrets";
import type { AnalysedSkill, Analysis, AnalysisOptions } from "@/lib/model/analysis";
import type { Gates } from "@/lib/model/gates";
import type { SkillContent } from "@/lib/model/package";
import type { Plugin } from "@/lib/model/plugin";
import type { PluginPackage } from "@/lib/model/plugin-package";
import type { RepairPlan } from "@/lib/model/repairs";
import type { Security } from "@/lib/model/security";
import type { Triggers } from "@/lib/model/triggers";
import { triggersNotRun } from "@/lib/model/trigger-scale";
import { assessQuality } from "@/lib/scoring/assess-quality";
import { obstacleToTests, withFaults } from "@/lib/scoring/blockers";
import { decodeText, looksBinary } from "@/lib/skill/decode";
import { clip } from "@/lib/skill/evidence";
import { parseSkill } from "@/lib/skill/parse-skill";
import { isTextFile, type ParsedSkill } from "@/lib/skill/parsed-skill";
import { createGrammarLoader } from "@/lib/skill/scripts/grammars";
import { withSyntaxTrees, type SyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import { readScripts } from "@/lib/skill/scripts/read-scripts";
import { readGrammar } from "./assets";
import type { Fingerprint } from "./fingerprint";
import { scrubSecrets } from "./scrub";

export interface AnalysisTask {
  content: SkillContent;
  fingerprint: Fingerprint;
  options: AnalysisOptions;
  /** Leaves `files` empty, for a caller that neither stores nor shows them. */
  omitsFiles?: boolean;
}

export interface RepairTask extends RepairChoice {
  content: SkillContent;
}

/** Far past the gates' own limits, so a report shows any honest name and description whole. */
const SHOWN_NAME_CHARACTERS = 200;
const SHOWN_DESCRIPTION_CHARACTERS = 4_000;

const grammars = createGrammarLoader(readGrammar);

async function triggersOf(
  skill: ParsedSkill,
  gates: Gates,
  security: Security,
  options: AnalysisOptions,
): Promise<Triggers> {
  const obstacle = options.testTriggers ? obstacleToTests({ gates, security }) : "Trigger tests run in full mode.";
  if (obstacle) return triggersNotRun(obstacle);
  // Loaded on demand: it indexes its panel of competing skills, which the other modes never use.
  const { testTriggers } = await import("@/lib/checks/triggers/test-triggers");
  return testTriggers(skill, options);
}

/** All of the static work on one skill. It is the costly part, and runs in a worker. */
export function analyse(task: AnalysisTask): Promise<AnalysedSkill> {
  return withSyntaxTrees(grammars, (trees) => runChecks(task, trees));
}

export async function analysePlugin(plugin: PluginPackage): Promise<Plugin> {
  const { readPlugin } = await import("@/lib/plugins/read-plugin");
  const texts = [
    plugin.entry?.text ?? "",
    ...plugin.files.map(({ path, bytes }) => (looksBinary(bytes, path) ? "" : decodeText(bytes, path).text)),
  ];
  const read = await withSyntaxTrees(grammars, (trees) => readPlugin(plugin, trees));
  return scrubSecrets(
    read,
    texts.flatMap((text) => secretsIn(text)),
  );
}

export function repairSkill({ content, ...choice }: RepairTask): Promise<RepairPlan> {
  return withSyntaxTrees(grammars, (trees) => planRepairs(content, trees, choice));
}

async function runChecks(
  { content, fingerprint, options, omitsFiles }: AnalysisTask,
  trees: SyntaxTrees,
): Promise<AnalysedSkill> {
  const skill = parseSkill(content);
  const gates = checkGates(skill, options.strictGates);
  const portability = checkPortability(skill);
  const integrity = await checkIntegrity(skill, trees);
  const { security, archivedTexts } = await scanWithEvidence(skill, trees);
  const { quality, grade, content: contentReport, advice } = assessQuality(skill, options);
  const hashOf = (path: string): string => fingerprint.fileHashes.get(path) ?? "";

  const textFiles = skill.files.filter(isTextFile);
  const secrets = textFiles.flatMap((file) => secretsIn(file.text, secretsOfFile(file)));
  const files = (omitsFiles ? [] : textFiles).map((file) => ({
    path: file.path,
    hash: hashOf(file.path),
    text: maskSecrets(file.text, secretsOfFile(file)),
  }));
  for (const { path, text } of omitsFiles ? [] : archivedTexts)
    files.push({ path, hash: createHash("sha256").update(text).digest("hex"), text: maskSecrets(text) });

  const publisherResults = readPublisherResults(skill);
  const repair = proposeRepair(skill);
  const analysis = scrubSecrets<Analysis>(
    {
      skill: {
        name: clip(skill.name, SHOWN_NAME_CHARACTERS),
        description: clip(skill.description, SHOWN_DESCRIPTION_CHARACTERS),
        mainFile: skill.mainFile.path,
        contentHash: fingerprint.contentHash,
        autoInvoked: skill.autoInvoked,
      },
      files: skill.files.map(({ path, bytes, text }) => ({
        path,
        size: bytes.length,
        hash: hashOf(path),
        isText: text !== null,
      })),
      gates,
      portability,
      integrity,
      clients: clientSupport(skill, { gates, portability, integrity }),
      repair,
      quality: gates.passed ? quality : null,
      grade,
      content: contentReport,
      advice: withFaults(advice, { gates, integrity, security }),
      demands: inferDemands(skill, { scripts: await readScripts(skill, trees), capabilities: security.capabilities }),
      triggers: await triggersOf(skill, gates, security, options),
      security,
      ...(publisherResults && { publisherResults }),
    },
    secrets,
  );
  // A diff with a secret masked out of it would no longer apply.
  return {
    analysis: analysis.repair?.diff === repair?.diff ? analysis : { ...analysis, repair: null },
    files,
  };
}
