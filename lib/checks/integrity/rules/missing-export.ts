import { posix } from "node:path";
import { pythonModuleFiles } from "@/lib/skill/scripts/local-modules";
import { code, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";

/** Such a module has names that its text does not spell out. */
const MAKES_NAMES = /import \*|__getattr__|globals\(\)|sys\.modules/;

export const missingExport: IntegrityRule = {
  id: "missing-export",
  title: "A script imports a name that its module lacks",
  category: "Scripts",
  severity: "error",
  why: "Python stops at that line with an ImportError.",
  fix: "Import the name that the module really has, or add it there.",
  examples: {
    flags: [{ "SKILL.md": "Run `python3 report.py`.", "report.py": "from rows import total", "rows.py": "count = 1" }],
    allows: [{ "SKILL.md": "Run `python3 report.py`.", "report.py": "from rows import count", "rows.py": "count = 1" }],
  },
  find: (facts) =>
    facts.scripts
      .filter(({ file }) => facts.inUse.has(file.path))
      .flatMap(({ file, imports }) =>
        imports.flatMap(({ specifier, names, line, isLocal, isGuarded, isDeferred }) => {
          if (!isLocal || isGuarded || names.length === 0) return [];
          const [path = ""] = pythonModuleFiles(specifier, file.path, facts.graph.index.paths);
          const isBeyondDoubt = posix.dirname(path) === posix.dirname(file.path) && !path.endsWith("__init__.py");
          const text = isBeyondDoubt ? facts.scripts.find((script) => script.file.path === path)?.file.text : undefined;
          if (text === undefined || MAKES_NAMES.test(text)) return [];
          const words = new Set(text.match(/[\p{L}\p{N}_]+/gu));
          return names
            .filter((name) => !words.has(name) && !name.startsWith("__"))
            .map((name) => ({
              file: file.path,
              line,
              severity: severityIn(facts, file.path, !isDeferred),
              message: `It imports ${code(name)} from ${code(path)}, which has no such name.`,
            }));
        }),
      ),
};
