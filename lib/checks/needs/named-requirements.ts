import type { Requirement } from "@/lib/model/fit";
import { isTextFile, type ParsedSkill } from "@/lib/skill/parsed-skill";
import { clip } from "@/lib/skill/evidence";
import { createSearch } from "../search";
import { isInstall } from "./need-signal";
import { KEY_NAME } from "./network-signals";
import type { Command, Outline, Passage } from "./outline";
import { isKnownProgram, SHELL_BASICS } from "./programs";

export type Mention = Omit<Requirement, "evidence"> & { evidence: Requirement["evidence"][number] };

const KEY_NAMES = new RegExp(KEY_NAME, "g");
const GENERIC_KEY = /^(?:YOUR|MY|EXAMPLE|PRIMARY|FOREIGN|CACHE|STORAGE|PARTITION|SORT)_/;
const MCP_SERVER = /\bmcp__([a-z\d][\w-]{0,60}?)__|\b([A-Z][\w-]{1,30})(?:'s)? MCP\b|\b([a-z][a-z\d-]{1,30})-mcp\b/g;
const NOT_A_SERVER_NAME =
  /^(?:the|an?|this|use|using|no|if|via|with|for|all|any|and|each|your|when|official|remote|local|custom|available|required|requires|add|configure|check|connect|call|list|non)$/i;
const OPERATING_SYSTEMS: [name: string, pattern: RegExp][] = [
  [
    "macOS",
    /\b(?:mac ?OS)[- ]only\b|\b(?:requires|only (?:works |runs )?on) mac ?OS\b|\bosascript\b|\bxcodebuild\b|\bos"?: *\[ *"?darwin"? *\]/i,
  ],
  ["Windows", /\bWindows[- ]only\b|\b(?:requires|only (?:works |runs )?on) Windows\b|\bos"?: *\[ *"?win32"? *\]/i],
  ["Linux", /\bLinux[- ]only\b|\b(?:requires|only (?:works |runs )?on) Linux\b|\bos"?: *\[ *"?linux"? *\]/i],
];
const MAY_NAME_SOMETHING = /_[ktspw]|mcp|mac ?os|windows|linux|osascript|xcodebuild|os"?:/gim;
const INTERPRETERS: [program: string, path: RegExp][] = [
  ["python", /\.py$/],
  ["node", /\.[cm]?js$/],
  ["ruby", /\.rb$/],
  ["pwsh", /\.ps1$/],
];
const PACKAGE_NAME = /^(?:@[\w.-]+\/)?[A-Za-z][\w-]*(?:\.[a-z]+)?/;
const FLAG_WITH_VALUE = /^(?:-[rceifn]|--(?:requirement|index-url|extra-index-url|channel|python|filter|name))$/;

function packagesIn({ text }: Command): string[] {
  const words = (text.split(/\s#|&&|[;|]/, 1)[0] ?? "").split(/\s+/);
  const after = words.slice(words.findIndex((word) => /^(?:install|add|get|i)$/.test(word)) + 1 || words.length);
  return after
    .filter((word, index) => !FLAG_WITH_VALUE.test(after[index - 1] ?? "") && !word.includes(":"))
    .flatMap((word) => PACKAGE_NAME.exec(word.replace(/^["']/, ""))?.[0] ?? []);
}

function declaredPrograms({ text }: Passage): string[] {
  const bins = /\bbins"?:\s*(\[[^\]]{0,400}\]|(?:- [\w.-]+\s*){1,20})/.exec(text)?.[1] ?? "";
  return bins.match(/\w[\w.-]*/g) ?? [];
}

/** What the bundled scripts ask for themselves: packages in their manifests and keys that they read. */
function mentionsInFiles(skill: ParsedSkill, outline: Outline, required: boolean): Mention[] {
  const scripts = new Set(outline.scripts);
  return skill.files.filter(isTextFile).flatMap(({ path, text }) => {
    const isManifest = /(?:^|\/)requirements\.txt$/.test(path);
    if (!isManifest && !(scripts.has(path) && /_(?:KEY|TOKEN|SECRET)\b/.test(text))) return [];
    return text.split("\n", 2_000).flatMap((line, index): Mention[] => {
      const quote = clip(line.trim(), 200);
      const name = isManifest
        ? PACKAGE_NAME.exec(quote)?.[0]
        : /env|\$/i.test(quote)
          ? KEY_NAME.exec(quote)?.[0]
          : undefined;
      if (!name) return [];
      return [
        { kind: isManifest ? "package" : "key", name, required, evidence: { file: path, line: index + 1, quote } },
      ];
    });
  });
}

/** Each place that names a program, package, key, MCP server or operating system. */
export function namedMentions(skill: ParsedSkill, outline: Outline, needs: readonly string[]): Mention[] {
  const mentions: Mention[] = [];
  const add = (kind: Mention["kind"], names: string[], passage: Passage, matters: boolean): void => {
    for (const name of names.slice(0, 20)) {
      mentions.push({
        kind,
        name: clip(name, 80),
        required: matters && !passage.optional,
        evidence: outline.cite(passage),
      });
    }
  };
  const usesShell = needs.includes("shell");
  const usesScripts = needs.includes("scripts");

  for (const command of outline.commands) {
    const program = command.program.replace(/^(python|pip)3$/, "$1");
    const isNameable = /^[a-zA-Z][\w-]{1,30}$/.test(program) && !SHELL_BASICS.has(program);
    // An unknown word counts as a program only when it is given a flag: fences also hold output and prose.
    if (isNameable && (isKnownProgram(program) || / --?\w/.test(command.text)))
      add("program", [program], command, usesShell);
    if (isInstall(command)) add("package", packagesIn(command), command, usesShell);
  }
  for (const passage of outline.metadata) add("program", declaredPrograms(passage), passage, true);
  for (const [program, pattern] of INTERPRETERS) {
    const file = outline.scripts.find((path) => pattern.test(path));
    if (file)
      mentions.push({
        kind: "program",
        name: program,
        required: usesScripts,
        evidence: { file, line: 1, quote: file },
      });
  }

  const declared = [...outline.description, ...outline.declarations, ...outline.metadata];
  const passages = [...declared, ...outline.prose, ...outline.commands];
  for (const index of createSearch(passages.map(({ text }) => text))(MAY_NAME_SOMETHING)) {
    const passage = passages[index] as Passage;
    const { text } = passage;
    const matters = declared.includes(passage) || needs.includes("network");
    add(
      "key",
      text.includes("_") ? (text.match(KEY_NAMES) ?? []).filter((key) => !GENERIC_KEY.test(key)) : [],
      passage,
      matters,
    );
    const servers = /mcp/i.test(text)
      ? [...text.matchAll(MCP_SERVER)].map((match) => match[1] ?? match[2] ?? match[3] ?? "")
      : [];
    add(
      "mcp-server",
      servers.filter((name) => !NOT_A_SERVER_NAME.test(name)),
      passage,
      matters,
    );
    const systems = OPERATING_SYSTEMS.filter(([, pattern]) => pattern.test(text)).map(([name]) => name);
    add("operating-system", systems, passage, declared.includes(passage) || usesShell);
  }
  return [...mentions, ...mentionsInFiles(skill, outline, usesScripts)];
}
