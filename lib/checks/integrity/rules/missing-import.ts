import { posix } from "node:path";
import { javascriptModuleFiles, pythonModuleFiles } from "@/lib/skill/scripts/local-modules";
import type { ScriptFacts, ScriptImport } from "@/lib/skill/scripts/read-scripts";
import { isUnshippedModule } from "../unshipped-modules";
import { code, severityIn } from "../reference-faults";
import type { IntegrityFacts, IntegrityRule } from "../rule";

/** Made by a build or an install. */
const GENERATED = /(?:^|\/)(?:dist|build|out|node_modules|generated)(?:\/|$)/;

function isMissing(facts: IntegrityFacts, { file, language }: ScriptFacts, statement: ScriptImport): boolean {
  const { specifier, isLocal } = statement;
  const { paths } = facts.graph.index;
  if (language !== "python") {
    return isLocal && !GENERATED.test(specifier) && javascriptModuleFiles(specifier, file.path, paths).length === 0;
  }
  // A script that extends its search path as it runs may import from anywhere.
  if (statement.isDeferred && file.text.includes("sys.path")) return false;
  if (!isLocal) return isUnshippedModule(facts, file, statement);
  if (/^\.+$/.test(specifier) || pythonModuleFiles(specifier, file.path, paths).length > 0) return false;
  // A folder needs no __init__.py to be a package, and a folder of the skill may share its name with an installed one.
  const folder = specifier.replace(/^\.+/, "").replaceAll(".", "/");
  if (paths.some((path) => `/${path}`.includes(`/${folder}/`))) return false;
  return (
    specifier.startsWith(".") || paths.some((path) => posix.dirname(`/${path}`).endsWith(`/${posix.dirname(folder)}`))
  );
}

export const missingImport: IntegrityRule = {
  id: "missing-import",
  title: "A script imports a file that is not shipped",
  category: "Scripts",
  severity: "error",
  why: "The script stops at that line, before it does anything.",
  fix: "Add the module to the skill's folder, or remove the import.",
  examples: {
    flags: [
      { "SKILL.md": "Run `node scripts/count.mjs`.", "scripts/count.mjs": 'import { rows } from "./rows.mjs";' },
      { "SKILL.md": "Run `python3 scripts/count.py`.", "scripts/count.py": "from utils import read_rows" },
    ],
    allows: [
      {
        "SKILL.md": "Run `bun scripts/count.ts`.",
        "scripts/count.ts": 'import "./rows.js";',
        "scripts/rows.ts": "export {};",
      },
      {
        "SKILL.md": "Run `python3 count.py`.",
        "count.py": "try:\n    import utils\nexcept ImportError:\n    utils = None",
      },
      { "SKILL.md": "Copy `assets/page.js` into the site.", "assets/page.js": 'import "./layout.js";' },
    ],
  },
  find(facts) {
    const { inUse } = facts;
    return facts.scripts
      .filter(({ file }) => inUse.has(file.path))
      .flatMap((script) =>
        script.imports
          .filter((statement) => !statement.isGuarded && isMissing(facts, script, statement))
          .map(({ specifier, line, isDeferred }) => ({
            file: script.file.path,
            line,
            severity: severityIn(facts, script.file.path, !isDeferred),
            subject: `${script.file.path} ${specifier}`,
            message: `It imports ${code(specifier)}, which is not in the skill.`,
          })),
      );
  },
};
