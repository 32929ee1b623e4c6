import { mainFileOf, problemsOf, problemsOfPlugin, type Problem } from "@/lib/export/problems";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Location } from "@/lib/model/finding";
import type { Ability, SubjectKind } from "@/lib/model/oversight";
import type { Origin } from "@/lib/model/package";
import type { Plugin, PluginPart } from "@/lib/model/plugin";
import type { Security } from "@/lib/model/security";
import { sourceOfOrigin } from "./source-address";

/** A skill or a plugin, reduced to what rules and approvals are about. */
export interface Subject {
  kind: SubjectKind;
  name: string;
  /** Its folder within what was checked. */
  path: string;
  mainFile: string;
  contentHash: string;
  /** Where it was fetched or installed from, such as `github.com/acme/skills`. */
  source?: string;
  abilities: (Ability & Location)[];
  problems: Problem[];
  /** The files that an agent is sent to, which no rule can leave out. */
  usedFiles: string[];
  /** Hashes by path. A plugin's report has none, so they are added where its files are at hand. */
  files: Record<string, string>;
}

export const HOOK_RULES = ["automatic-hook", "load-time-command"];
const ABILITY_OF_CAPABILITY = { host: "host", program: "program", permission: "tool", variable: "variable" } as const;

function scannedAbilities({ capabilities }: Security, start: Location): Subject["abilities"] {
  return capabilities.flatMap(({ kind, value, locations: [at = start] }) =>
    kind === "path" ? [] : [{ kind: ABILITY_OF_CAPABILITY[kind], value, file: at.file, line: at.line }],
  );
}

export function skillSubject(evaluation: Evaluation): Subject {
  const { skill, security, fit, origin, files, content } = evaluation;
  const start = { file: skill.mainFile, line: 1 };
  const hooks = security.findings
    .filter(({ rule }) => HOOK_RULES.includes(rule))
    .map(({ quote, file, line }) => ({ kind: "hook" as const, value: quote.trim(), file, line }));
  const needs = fit.needs.map((need) => {
    const requirement = fit.requirements.find(({ kind, name }) => kind === "access" && name === need);
    const { file, line } = requirement?.evidence[0] ?? start;
    return { kind: "need" as const, value: need, file, line };
  });
  return {
    kind: "skill",
    name: skill.name,
    path: skill.path,
    mainFile: skill.mainFile,
    contentHash: skill.contentHash,
    source: sourceOfOrigin(origin),
    abilities: [...scannedAbilities(security, start), ...hooks, ...needs],
    problems: problemsOf(evaluation),
    usedFiles: [skill.mainFile, ...content.companions.filter(({ mention }) => mention).map(({ path }) => path)],
    files: Object.fromEntries(files.map(({ path, hash }) => [path, hash])),
  };
}

/** Whatever a client starts by itself counts as a hook. A remote server is a host that it calls. */
function partAbilities({ kind, name, runs, file, line }: PluginPart): Subject["abilities"] {
  if (runs === undefined) return kind === "hook" ? [{ kind: "hook", value: name, file, line }] : [];
  const host = /^(?:https?|wss?):/.test(runs) ? URL.parse(runs)?.hostname : undefined;
  return [
    { kind: "hook", value: `${kind === "hook" ? name : `${kind} ${name}`}: ${runs}`, file, line },
    ...(host ? [{ kind: "host" as const, value: host, file, line }] : []),
    { kind: "need", value: host ? "network" : "shell", file, line },
  ];
}

export function pluginSubject(plugin: Plugin, origin: Origin): Subject {
  const { name, path, contentHash, security, parts } = plugin;
  const mainFile = mainFileOf(plugin);
  const abilities = [...scannedAbilities(security, { file: mainFile, line: 1 }), ...parts.flatMap(partAbilities)];
  const isFirst = ({ kind, value }: Ability, index: number): boolean =>
    abilities.findIndex((other) => other.kind === kind && other.value === value) === index;
  return {
    kind: "plugin",
    name,
    path,
    mainFile,
    contentHash,
    source: sourceOfOrigin(origin),
    abilities: abilities.filter(isFirst),
    problems: problemsOfPlugin(plugin),
    usedFiles: security.coverage.files.map(({ path }) => path),
    files: {},
  };
}

/** A skill, and the plugin that its install command would bring along. */
export function subjectsOf(evaluation: Evaluation): Subject[] {
  const { plugin, origin } = evaluation;
  return [skillSubject(evaluation), ...(plugin ? [pluginSubject(plugin, origin)] : [])];
}
