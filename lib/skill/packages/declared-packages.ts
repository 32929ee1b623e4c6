import { parse as parseToml } from "smol-toml";
import type { Ecosystem } from "@/lib/model/fit";
import { isMarkdownPath, isTextFile, type ParsedSkill, type TextFile } from "../parsed-skill";
import { languageOf } from "../scripts/languages";
import { nameInRequirement, packagesInstalledBy, type InstalledPackage } from "./install-commands";
import type { PackageName } from "./package-names";

export interface DeclaredPackage extends PackageName, Partial<Omit<InstalledPackage, keyof PackageName>> {
  file: string;
  line: number;
  /** `inline` is a script's own metadata (PEP 723). */
  by: "manifest" | "inline" | "command";
  /** For development only, or an extra. */
  isOptional: boolean;
}

const REQUIREMENTS_FILE = /(?:^|\/)[\w-]*requirements[\w-]*\.(?:txt|in)$/;
const MAY_INSTALL = /\b(?:install|add|i) |--with\b/;
const MAX_LINE_CHARACTERS = 2_000;
const MAX_PER_FILE = 300;

/** A value at a path of keys. Whatever a stranger's manifest has there instead counts as nothing. */
function at(value: unknown, ...keys: string[]): object {
  const found = keys.reduce((outer, key) => (outer as Record<string, unknown> | null | undefined)?.[key], value);
  return typeof found === "object" && found !== null ? found : {};
}

function parsed(parse: (text: string) => unknown, text: string): unknown {
  try {
    return parse(text);
  } catch {
    return null;
  }
}

const requirementNames = (list: object): string[] =>
  Object.values(list)
    .flat()
    .flatMap((item) => (typeof item === "string" ? (nameInRequirement(item) ?? []) : []));

function located(
  { path, text }: TextFile,
  ecosystem: Ecosystem,
  by: DeclaredPackage["by"],
  required: string[],
  optional: string[] = [],
): DeclaredPackage[] {
  const lines = text.split("\n");
  return [...required, ...optional].slice(0, MAX_PER_FILE).map((name, index) => {
    const isItsLine = (line: string): boolean =>
      line.includes(`"${name}`) || line.includes(`'${name}`) || line.trimStart().startsWith(name);
    const line = Math.max(lines.findIndex(isItsLine), 0) + 1;
    return { ecosystem, name, file: path, line, by, isOptional: index >= required.length };
  });
}

function inManifest(file: TextFile): DeclaredPackage[] {
  const { path, text } = file;
  if (REQUIREMENTS_FILE.test(path)) {
    const names = requirementNames(text.split("\n").map((line) => line.split("#", 1)[0]));
    const isOptional = /(?:dev|test|optional)[\w-]*\.\w+$/.test(path);
    return located(file, "python", "manifest", isOptional ? [] : names, isOptional ? names : []);
  }
  if (/(?:^|\/)package\.json$/.test(path)) {
    const manifest = parsed(JSON.parse, text);
    const names = (...keys: string[]): string[] => keys.flatMap((key) => Object.keys(at(manifest, key)));
    const optional = names("devDependencies", "optionalDependencies", "peerDependencies");
    return located(file, "node", "manifest", names("dependencies"), optional);
  }
  if (!/(?:^|\/)pyproject\.toml$/.test(path)) return [];
  const manifest = parsed(parseToml, text);
  const poetry = Object.keys(at(manifest, "tool", "poetry", "dependencies")).filter((name) => name !== "python");
  const extras = [at(manifest, "project", "optional-dependencies"), at(manifest, "dependency-groups")];
  const required = [...requirementNames(at(manifest, "project", "dependencies")), ...poetry];
  return located(file, "python", "manifest", required, extras.flatMap(requirementNames));
}

function inScriptMetadata(file: TextFile): DeclaredPackage[] {
  const [, rest] = file.text.split("# /// script\n", 2);
  const block = rest?.split(/^# \/\/\/$/m, 1)[0]?.replace(/^# ?/gm, "");
  if (block === undefined) return [];
  return located(file, "python", "inline", requirementNames(at(parsed(parseToml, block), "dependencies")));
}

function inCommands({ path, text }: TextFile): DeclaredPackage[] {
  if (!MAY_INSTALL.test(text)) return [];
  const lines = text.split("\n");
  const found = lines.flatMap((first, index) => {
    if (first.length > MAX_LINE_CHARACTERS || !MAY_INSTALL.test(first)) return [];
    let command = first;
    for (let next = index + 1; command.endsWith("\\") && command.length < MAX_LINE_CHARACTERS; next++)
      command = `${command.slice(0, -1)} ${lines[next] ?? ""}`;
    const place = { file: path, line: index + 1, by: "command", isOptional: false } as const;
    return packagesInstalledBy(command).map((name) => ({ ...name, ...place }));
  });
  return found.slice(0, MAX_PER_FILE);
}

const known = new WeakMap<ParsedSkill, DeclaredPackage[]>();

/** Every package that a manifest, a script's metadata or an install command in any document or script names. */
export function declaredPackages(skill: ParsedSkill): DeclaredPackage[] {
  const declared =
    known.get(skill) ??
    skill.files
      .filter(isTextFile)
      .filter(({ path }) => !path.includes("node_modules/"))
      .flatMap((file) => {
        const isCode = languageOf(file.path, file.text) !== null;
        if (!isCode && !isMarkdownPath(file.path)) return inManifest(file);
        return [...(isCode ? inScriptMetadata(file) : []), ...inCommands(file)];
      });
  known.set(skill, declared);
  return declared;
}
