import { declaredPackages } from "@/lib/skill/packages/declared-packages";
import { packageOfImport, samePackage, type PackageName } from "@/lib/skill/packages/package-names";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import { code } from "../reference-faults";
import type { IntegrityRule } from "../rule";
import { isUnshippedModule } from "../unshipped-modules";

export const undeclaredPackage: IntegrityRule = {
  id: "undeclared-package",
  title: "A package is not declared",
  category: "Scripts",
  severity: "warning",
  why: "The script imports a package that nothing tells the user to install, so it fails on a clean computer.",
  fix: "Name the package in SKILL.md with its install command, or list it in a manifest or in the script's inline metadata.",
  examples: {
    flags: [{ "SKILL.md": "Run `python3 count.py`.", "count.py": "import yaml" }],
    allows: [
      { "SKILL.md": "Run `pip install PyYAML`, then `python3 count.py`.", "count.py": "import yaml" },
      {
        "SKILL.md": "Run `python3 count.py`.",
        "count.py": "import csv\ntry:\n    import yaml\nexcept ImportError:\n    yaml = None",
      },
    ],
  },
  find(facts) {
    const { skill, graph, scripts } = facts;
    const { inUse } = facts;
    const documents = skill.files.filter(
      ({ path }) => isMarkdownPath(path) && (graph.followed.has(path) || /^readme/i.test(path)),
    );
    let words: Set<string> | undefined;
    const isDeclared = (needed: PackageName): boolean => {
      if (declaredPackages(skill).some((declared) => samePackage(declared, needed))) return true;
      words ??= new Set(
        documents.flatMap(({ text }) => text?.toLowerCase().match(/@?\w[\w-]*(?:(?<=@[\w-]+)\/[\w-]+)?/g) ?? []),
      );
      return words.has(needed.name.toLowerCase());
    };
    return scripts
      .filter(({ file }) => inUse.has(file.path))
      .flatMap(({ file, language, imports }) =>
        imports.flatMap((statement) => {
          const { specifier, names, line, isLocal, isGuarded } = statement;
          if (isLocal || isGuarded || (language === "python" && isUnshippedModule(facts, file, statement))) return [];
          const needed =
            language === "python"
              ? packageOfImport("python", [specifier, ...names.slice(0, 1)].join("."))
              : packageOfImport("javascript", specifier);
          if (!needed || isDeclared(needed)) return [];
          return {
            file: file.path,
            line,
            severity: "warning",
            subject: needed.name,
            message: `It imports ${code(specifier)}, but the skill neither ships it nor says to install ${code(needed.name)}.`,
          };
        }),
      );
  },
};
