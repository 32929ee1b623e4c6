import { posix } from "node:path";
import { pythonModuleFiles } from "@/lib/skill/scripts/local-modules";
import type { ScriptImport } from "@/lib/skill/scripts/read-scripts";
import { code, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";

/** Python looks for modules in the script's own folder, not in the working folder. */
function failsAsFile({ specifier, isLocal, isGuarded }: ScriptImport, script: string, paths: string[]): boolean {
  if (!isLocal || isGuarded) return false;
  if (specifier.startsWith(".")) return true;
  const [top = ""] = specifier.split(".", 1);
  const beside = posix.join(posix.dirname(script), top);
  const isBeside = paths.some((path) => path === `${beside}.py` || path.startsWith(`${beside}/`));
  return !isBeside && pythonModuleFiles(specifier, script, paths).includes(`${specifier.replaceAll(".", "/")}.py`);
}

export const importNeedsPackage: IntegrityRule = {
  id: "import-needs-package",
  title: "An import fails when the script is run as a file",
  category: "Scripts",
  severity: "error",
  why: "`python scripts/report.py` puts only `scripts/` on Python's search path, so a relative import, or one from the skill's top folder, is not found.",
  fix: "Import the module by its name beside the script, or start the script with `python -m`.",
  examples: {
    flags: [
      {
        "SKILL.md": "Run `python3 scripts/report.py`.",
        "scripts/report.py": "from scripts.rows import count",
        "scripts/rows.py": "count = 1",
      },
    ],
    allows: [
      {
        "SKILL.md": "Run `python3 -m scripts.report`.",
        "scripts/report.py": "from scripts.rows import count",
        "scripts/rows.py": "count = 1",
      },
      {
        "SKILL.md": "Run `python3 scripts/report.py`.",
        "scripts/report.py": "from rows import count",
        "scripts/rows.py": "count = 1",
      },
    ],
  },
  find: (facts) =>
    facts.starts.flatMap(({ script, invocation, reference }) => {
      const { language, imports = [] } = facts.scripts.find(({ file }) => file === script) ?? {};
      const starter = facts.skill.files.find(({ path }) => path === reference.file)?.text ?? "";
      const setsPath = /sys\.path|__package__/.test(script.text) || /PYTHONPATH|pip install -e/.test(starter);
      if (language !== "python" || invocation.asModule || setsPath) return [];
      const isInstalled = facts.graph.index.named("pyproject.toml").length > 0;
      return imports
        .filter((statement) => failsAsFile(statement, script.path, facts.graph.index.paths))
        .map(({ specifier, line, isDeferred }) => ({
          file: script.path,
          line,
          severity: severityIn(facts, reference.file, !isDeferred && !isInstalled),
          subject: script.path,
          message: `It imports ${code(specifier)}, which Python cannot find when line ${reference.line} of ${code(reference.file)} runs the script as a file.`,
        }));
    }),
};
