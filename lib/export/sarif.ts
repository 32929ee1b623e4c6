import path from "node:path";
import type { Evaluation } from "@/lib/model/evaluation";
import { ENGINE_VERSION } from "@/lib/model/versions";
import { printable } from "./printable";
import { digestOf, onDisk, problemsOf, type Problem } from "./problems";

/** The name of our entry in `partialFingerprints`. A change to how it is computed takes a new version. */
const FINGERPRINT_NAME = "skillbento/v1";

const SCHEMA_URL = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/** GitHub ranks an alert by this number: from 7 it is high, and from 4 medium. */
const SECURITY_SEVERITY = { error: "8.0", warning: "5.0", note: "2.0" };

/** What SARIF needs of one skill. It is small, so that a large audit need not keep its evaluations. */
export interface SarifSkill {
  name: string;
  /** From the root of the repository. */
  folder: string;
  problems: Problem[];
  /** Kept in the run's properties, so that the file can serve as a baseline. */
  scores: { quality: number | null; grade: number };
}

export interface SarifLog {
  $schema: string;
  version: "2.1.0";
  runs: [object];
}

export function sarifSkillOf(evaluation: Evaluation): SarifSkill {
  return {
    name: evaluation.skill.name,
    folder: evaluation.skill.path,
    problems: problemsOf(evaluation),
    scores: { quality: evaluation.quality?.total ?? null, grade: evaluation.grade.total },
  };
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function messageText(text: string): string {
  return printable(text)
    .replace(/[[\]\\]/g, "\\$&")
    .replace(/[{}]/g, "$&$&");
}

function uriOf(file: string): string {
  return Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/");
}

function ruleOf({ rule, title, fix, level, group }: Problem): object {
  const isSecurity = group === "security" || group === "coverage";
  return {
    id: rule,
    shortDescription: { text: messageText(title) },
    help: { text: messageText(fix) },
    defaultConfiguration: { level },
    properties: { tags: [group], ...(isSecurity && { "security-severity": SECURITY_SEVERITY[level] }) },
  };
}

function resultOf(skill: SarifSkill, problem: Problem, ruleIndex: number): object {
  const artifactLocation = { uri: uriOf(path.posix.join(skill.folder, problem.file)), uriBaseId: "%SRCROOT%" };
  const snippet = problem.quote === "" ? undefined : { text: problem.quote };
  return {
    ruleId: problem.rule,
    ruleIndex,
    level: problem.level,
    message: { text: messageText(`${problem.title}. ${problem.message} ${problem.fix}`) },
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: problem.line, snippet } } }],
    partialFingerprints: { [FINGERPRINT_NAME]: digestOf(skill.folder, problem.fingerprint) },
    baselineState: problem.isKnown === undefined ? undefined : problem.isKnown ? "unchanged" : "new",
    properties: { skill: skill.name, folder: skill.folder, fingerprint: problem.fingerprint },
  };
}

/** `failures` are skills that could not be checked. They are the tool's notifications, not findings. */
export function sarifLog(skills: SarifSkill[], failures: string[] = []): SarifLog {
  const rules = new Map<string, { index: number; rule: object }>();
  const results = skills.flatMap((skill) =>
    skill.problems.map((problem) => {
      const entry = rules.get(problem.rule) ?? { index: rules.size, rule: ruleOf(problem) };
      rules.set(problem.rule, entry);
      return resultOf(skill, onDisk(problem), entry.index);
    }),
  );
  const driver = { name: "Skillbento", version: ENGINE_VERSION, rules: [...rules.values()].map(({ rule }) => rule) };
  const invocation = {
    executionSuccessful: failures.length === 0,
    toolExecutionNotifications: failures.map((text) => ({ level: "error", message: { text: messageText(text) } })),
  };
  const properties = { skills: skills.map(({ name, folder, scores }) => ({ name, folder, ...scores })) };
  return {
    $schema: SCHEMA_URL,
    version: "2.1.0",
    runs: [{ tool: { driver }, invocations: [invocation], results, properties }],
  };
}

export function toSarif(evaluations: Evaluation[]): SarifLog {
  return sarifLog(evaluations.map(sarifSkillOf));
}
