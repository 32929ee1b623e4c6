import { declaredPackages, type DeclaredPackage } from "@/lib/skill/packages/declared-packages";
import { packagesInstalledBy } from "@/lib/skill/packages/install-commands";
import { hasKnownInstallName, packageKey, packageOfImport, type PackageName } from "@/lib/skill/packages/package-names";
import { isMarkdownPath, isTextFile, type Block, type TextFile } from "@/lib/skill/parsed-skill";
import { languageNamed } from "@/lib/skill/scripts/languages";
import { isCoreScript, type NeedMention, type NeedContext } from "./mention";

type FenceImport = PackageName & { line: number };

const PYTHON_IMPORT = /^\s{0,40}(?:from ([\w.]+) import \(?(\w*)|import ([\w., ]+))/;
const JAVASCRIPT_IMPORT = /(?:\bfrom |^import |\brequire\(|\bimport\()["']([^"'\s]+)["']/;
/** Examples import from the reader's own project under names like these. */
const STAND_IN_MODULE =
  /^(?:(?:my|your)[\w-]*|@(?:my|your|acme|repo|company|org|app)[\w-]*\/.*|app|backend|frontend|src|lib|utils?|models?|config|main|tests?|core|api|services?|scripts?|helpers?|modules?|package|project|database|db|settings|common|shared|components?|example|foo|bar|conftest)$/i;
const NOT_PART_OF_THE_JOB = /(?:^|\/)(?:tests?|evals?|node_modules)\/|(?:^|\/)test_[^/]+$|[._]test\.\w+$/;
const LINES_AFTER_PATH_CHANGE = 4;
const MAX_FENCE_LINES = 400;

function specifiersIn(line: string, language: "python" | "javascript"): string[] {
  if (language === "javascript") return JAVASCRIPT_IMPORT.exec(line)?.slice(1) ?? [];
  const [, from, member, list] = PYTHON_IMPORT.exec(line) ?? [];
  if (from) return [`${from}.${member}`];
  return list?.split(",").map((item) => item.trim().split(" ", 1)[0] ?? "") ?? [];
}

/** A fence is often a fragment that no parser accepts, so its imports are read line by line. */
function importsInFence({ text, language: label = "", textLine = 1 }: Block): FenceImport[] {
  const named = languageNamed(label);
  if (named !== "python" && named !== "javascript" && named !== "typescript" && named !== "tsx") return [];
  const language = named === "python" ? named : "javascript";
  return text.split("\n", MAX_FENCE_LINES).flatMap((line, row) =>
    specifiersIn(line.slice(0, 400), language)
      .flatMap((specifier) => packageOfImport(language, specifier) ?? [])
      .map((name) => ({ ...name, line: textLine + row })),
  );
}

/** A fence's package is required where the agent runs that code itself, as against writing it into a project. */
function inFences({ skill, outline, needs, reached, cite }: NeedContext, declared: Set<string>): NeedMention[] {
  const ownModules = new Set(
    skill.files.flatMap(({ path }) =>
      path
        .replace(/\.\w+$/, "")
        .replaceAll("_", "-")
        .split("/"),
    ),
  );
  const isOutside = (name: FenceImport): boolean =>
    declared.has(packageKey(name)) || !(ownModules.has(name.name) || STAND_IN_MODULE.test(name.name));
  // Where the author says what to install, any other import belongs to one example.
  const installs = outline.commands.flatMap(({ text, optional }) => (optional ? [] : packagesInstalledBy(text)));
  const installed = new Set(installs.map(packageKey));
  const saysWhatToInstall = installs.some(({ ecosystem }) => ecosystem === "python");
  // A module that nothing else calls a package may be the project's own, and its name a stranger's on the index.
  const isVouchedFor = (name: PackageName): boolean =>
    declared.has(packageKey(name)) ||
    hasKnownInstallName(name) ||
    outline.prose.some(({ text }) => text.includes(name.name));
  const isWanted = (name: PackageName): boolean =>
    installed.has(packageKey(name)) ||
    (name.ecosystem === "python" ? !saysWhatToInstall && isVouchedFor(name) : declared.has(packageKey(name)));
  const pages = skill.files
    .filter(isTextFile)
    .filter(({ path, text }) => reached.has(path) && isMarkdownPath(path) && /\b(?:import|require)\b/.test(text));
  return [skill.mainFile, ...pages.filter((page) => page !== skill.mainFile)].flatMap((page) =>
    skill
      .markdown(page)
      .blocks.flatMap((block) => (block.kind === "code" ? importsInFence(block) : []))
      .filter(isOutside)
      .map(({ line, ...name }) => {
        const isRun = needs.includes("shell") && isWanted(name);
        const required = isRun && page === skill.mainFile && !outline.isOptionalAt(line);
        return { kind: "package", ...name, required, evidence: cite(page.path, line) };
      }),
  );
}

/** An import just after a change to `sys.path` is of a file elsewhere, and its name may be a stranger's package. */
function followsPathChange({ text }: TextFile, line: number): boolean {
  if (!text.includes("sys.path")) return false;
  const before = text.split("\n", line - 1).slice(-LINES_AFTER_PATH_CHANGE);
  return before.some((each) => /\bsys\.path\.(?:insert|append)\(/.test(each));
}

function inScripts(context: NeedContext, declared: Set<string>): NeedMention[] {
  return context.scripts
    .filter(({ file }) => !NOT_PART_OF_THE_JOB.test(file.path))
    .flatMap(({ file, language, imports }) =>
      imports.flatMap(({ specifier, names, line, isLocal, isGuarded, isDeferred }): NeedMention[] => {
        const name =
          language === "python"
            ? packageOfImport("python", [specifier, ...names.slice(0, 1)].join("."))
            : packageOfImport("javascript", specifier);
        if (!name || isLocal || (!declared.has(packageKey(name)) && followsPathChange(file, line))) return [];
        // Python often imports within a function; JavaScript does so for a fallback.
        const required = !isGuarded && (language === "python" || !isDeferred) && isCoreScript(context, file.path);
        return [{ kind: "package", ...name, required, evidence: context.cite(file.path, line) }];
      }),
    );
}

/** Each ecosystem's first unbroken run of install lines. Later ones are mostly for an extra or another system. */
function firstInstalls(inMainFile: DeclaredPackage[]): Set<DeclaredPackage> {
  const lastLines = new Map<string, number>();
  const first = new Set<DeclaredPackage>();
  for (const each of inMainFile) {
    if (each.line > (lastLines.get(each.ecosystem) ?? each.line) + 1) continue;
    lastLines.set(each.ecosystem, each.line);
    first.add(each);
  }
  return first;
}

/** Packages that the skill installs, declares or imports, under the names that one installs. */
export function neededPackages(context: NeedContext): NeedMention[] {
  const { skill, outline, needs, reached, cite } = context;
  const declared = declaredPackages(skill);
  const basics = firstInstalls(
    declared.filter(
      ({ file, line, isQuoted }) => file === skill.mainFile.path && !isQuoted && !outline.isOptionalAt(line),
    ),
  );
  const mentions = declared.flatMap((each): NeedMention[] => {
    const { ecosystem, name, file, line, by, isOptional, isQuoted, isFromConda } = each;
    if (isQuoted) return [];
    const isMain = file === skill.mainFile.path;
    const isSkillsOwn = by === "manifest" ? /^(?:scripts?\/)?[^/]+$/.test(file) : reached.has(file);
    // What a script installs, nobody else has to.
    const isInstalledByScript = by === "command" && !isMarkdownPath(file);
    if (!isMain && (!isSkillsOwn || isOptional || isInstalledByScript)) return [];
    const required = isMain
      ? needs.includes("shell") && basics.has(each)
      : (by === "manifest" && needs.includes("scripts")) || (by === "inline" && isCoreScript(context, file));
    return [
      { kind: "package", ecosystem: isFromConda ? "system" : ecosystem, name, required, evidence: cite(file, line) },
    ];
  });
  const keys = new Set(declared.map(packageKey));
  return [...mentions, ...inScripts(context, keys), ...inFences(context, keys)];
}
