import { isTextFile, type ParsedSkill, type TextFile } from "../parsed-skill";
import type { Grammar } from "./grammars";
import { javascriptImports, pythonImports, type ImportStatement } from "./imports";
import { languageOf } from "./languages";
import { javascriptModuleFiles, pythonModuleFiles } from "./local-modules";
import type { SyntaxTrees } from "./syntax-trees";

export interface ScriptImport extends ImportStatement {
  /** It is relative, or names a module or folder of the skill. */
  isLocal: boolean;
}

export interface ScriptFacts {
  file: TextFile;
  language: Grammar;
  imports: ScriptImport[];
}

/** Larger scripts are generated bundles. */
const MAX_SCRIPT_CHARACTERS = 500_000;

const scriptsBySkill = new WeakMap<ParsedSkill, Promise<ScriptFacts[]>>();

function isLocalImport(specifier: string, { file, language }: Omit<ScriptFacts, "imports">, paths: string[]): boolean {
  if (specifier.startsWith(".")) return true;
  if (language !== "python") return javascriptModuleFiles(specifier, file.path, paths).length > 0;
  const [top = ""] = specifier.split(".", 1);
  const isPackage = paths.some((path) => path.endsWith(".py") && `/${path}`.includes(`/${top}/`));
  return isPackage || pythonModuleFiles(top, file.path, paths).length > 0;
}

async function readAll(skill: ParsedSkill, trees: SyntaxTrees): Promise<ScriptFacts[]> {
  const paths = [...skill.files, ...skill.absent].map(({ path }) => path);
  const scripts: ScriptFacts[] = [];
  for (const file of skill.files.filter(isTextFile)) {
    const language = languageOf(file.path, file.text);
    if (language === null || language === "powershell" || language === "other") continue;
    if (file.text.length > MAX_SCRIPT_CHARACTERS) continue;
    const statements =
      language === "bash"
        ? []
        : await trees.read(language, file.text, language === "python" ? pythonImports : javascriptImports);
    const imports = (statements ?? []).map((statement) => ({
      ...statement,
      isLocal: isLocalImport(statement.specifier, { file, language }, paths),
    }));
    scripts.push({ file, language, imports });
  }
  return scripts;
}

/** The skill's Python, JavaScript, TypeScript and shell scripts, with what each imports. Read once for each parsed skill. */
export function readScripts(skill: ParsedSkill, trees: SyntaxTrees): Promise<ScriptFacts[]> {
  const scripts = scriptsBySkill.get(skill) ?? readAll(skill, trees);
  scriptsBySkill.set(skill, scripts);
  return scripts;
}
