import path from "node:path";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Oversight, SubjectKind } from "@/lib/model/oversight";
import { totalsOf, type RubricTotals } from "@/lib/model/rubric-totals";
import { ENGINE_VERSION } from "@/lib/model/versions";
import { printable } from "./printable";
import { digestOf, onDisk, problemsOf, problemsOfPlugin, problemText, type Problem } from "./problems";
import { ruleOf, type SarifRule } from "./sarif-rules";

/** The name of our entry in `partialFingerprints`. A change to how it is computed takes a new version. */
const FINGERPRINT_NAME = "skillbento/v1";

const SCHEMA_URL = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

/** What SARIF needs of one skill or plugin. It is small, so that a large audit need not keep its evaluations. */
export interface SarifSubject {
  kind: SubjectKind;
  name: string;
  /** From the root of the repository. */
  folder: string;
  problems: Problem[];
  /** These two are kept in the run's properties, so that the file can serve as a baseline. */
  totals?: RubricTotals;
  footprint?: object;
}

export interface SarifExtras {
  /** Skills that could not be checked. They are the tool's notifications, not findings. */
  unchecked?: string[];
  /** Problems of the repository as a whole. */
  loose?: Problem[];
  oversight?: Oversight;
}

export interface SarifLog {
  $schema: string;
  version: "2.1.0";
  runs: [object];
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

function descriptorOf({ id, title, why, fix, level, properties }: SarifRule): object {
  return {
    id,
    shortDescription: { text: messageText(title) },
    fullDescription: { text: messageText(why) },
    help: { text: messageText(fix) },
    defaultConfiguration: { level },
    properties,
  };
}

function resultOf(
  { name, folder }: Pick<SarifSubject, "name" | "folder">,
  problem: Problem,
  ruleIndex: number,
): object {
  const { rule, level, title, file, line, quote, fingerprint, isKnown, accepted } = problem;
  const artifactLocation = { uri: uriOf(path.posix.join(folder, file)), uriBaseId: "%SRCROOT%" };
  const snippet = quote === "" ? undefined : { text: quote };
  return {
    ruleId: rule,
    ruleIndex,
    level,
    message: { text: messageText(`${title}. ${problemText(problem)}`) },
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: line, snippet } } }],
    partialFingerprints: { [FINGERPRINT_NAME]: digestOf(folder, fingerprint) },
    baselineState: isKnown === undefined ? undefined : isKnown ? "unchanged" : "new",
    suppressions: accepted && [{ kind: "external", status: "accepted", justification: printable(accepted.reason) }],
    properties: { skill: name, folder, fingerprint },
  };
}

export function sarifLog(
  subjects: SarifSubject[],
  { unchecked = [], loose = [], oversight }: SarifExtras = {},
): SarifLog {
  const holders = [...subjects, { name: "", folder: "", problems: loose }];
  const byRule = new Map<string, [Problem, ...Problem[]]>();
  for (const problem of holders.flatMap(({ problems }) => problems)) {
    const others = byRule.get(problem.rule);
    if (others) others.push(problem);
    else byRule.set(problem.rule, [problem]);
  }
  const ruleIds = [...byRule.keys()];
  const results = holders.flatMap((holder) =>
    holder.problems.map((problem) => resultOf(holder, onDisk(problem), ruleIds.indexOf(problem.rule))),
  );
  const rules = [...byRule.values()].map(ruleOf).map(descriptorOf);
  const invocation = {
    executionSuccessful: unchecked.length === 0,
    toolExecutionNotifications: unchecked.map((text) => ({ level: "error", message: { text: messageText(text) } })),
  };
  const listed = (kind: SubjectKind): object[] =>
    subjects
      .filter((subject) => subject.kind === kind)
      .map(({ name, folder, totals, footprint }) => ({ name, folder, ...totals, footprint }));
  const run = {
    tool: { driver: { name: "Skillbento", version: ENGINE_VERSION, rules } },
    invocations: [invocation],
    results,
    properties: { skills: listed("skill"), plugins: listed("plugin"), ...oversight },
  };
  return { $schema: SCHEMA_URL, version: "2.1.0", runs: [run] };
}

function subjectsIn(evaluation: Evaluation): SarifSubject[] {
  const { skill, plugin } = evaluation;
  const subjects: SarifSubject[] = [
    {
      kind: "skill",
      name: skill.name,
      folder: skill.path,
      problems: problemsOf(evaluation),
      totals: totalsOf(evaluation),
    },
  ];
  if (plugin)
    subjects.push({ kind: "plugin", name: plugin.name, folder: plugin.path, problems: problemsOfPlugin(plugin) });
  return subjects;
}

export function toSarif(evaluations: Evaluation[]): SarifLog {
  return sarifLog(evaluations.flatMap(subjectsIn));
}
