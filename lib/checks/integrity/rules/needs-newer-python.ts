import { fieldText } from "@/lib/skill/frontmatter";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { newestPythonFeature } from "@/lib/skill/scripts/python-features";
import { severityIn } from "../reference-faults";
import type { IntegrityFault, IntegrityRule } from "../rule";

const LOWEST_VERSION =
  /\bpython\W{0,6}(?:(?:>=|≥) ?3\.(\d+)|3\.(\d+)(?:\.\d+)?\W{0,2}(?:\+|or (?:later|newer|higher|above)|and (?:later|newer|up)))/i;
const REQUIRES_PYTHON = /requires-python\s*=\s*["'](?:>=|~=|==) ?3\.(\d+)/;
/** Newer than the Python of Debian 12 and Ubuntu 22.04, so a skill that needs it should say so. */
const WORTH_STATING = 12;

/** The minor version of the oldest Python 3 that the skill says that a script runs on. */
function statedMinor({ mainFile, files, frontmatter }: ParsedSkill, script: string): number | null {
  const project = files.find(({ path }) => path.endsWith("pyproject.toml"))?.text ?? "";
  const match =
    REQUIRES_PYTHON.exec(script) ??
    LOWEST_VERSION.exec(mainFile.text) ??
    /python ?3\.(\d+)/i.exec(fieldText(frontmatter, "compatibility")) ??
    REQUIRES_PYTHON.exec(project);
  return match ? Number(match[1] ?? match[2]) : null;
}

export const needsNewerPython: IntegrityRule = {
  id: "needs-newer-python",
  title: "A script needs a newer Python than is stated",
  category: "Scripts",
  severity: "error",
  why: "On the version that the skill promises, the script stops before it does anything.",
  fix: "State the version that the script really needs, or rewrite the line.",
  examples: {
    flags: [
      {
        "SKILL.md": "Needs Python 3.9 or later. Run `python3 show.py`.",
        "show.py": "print(f\"{'\\n'.join(plants)}\")",
      },
      {
        "SKILL.md": "Needs Python 3.8+. Run `python3 show.py`.",
        "show.py": "def show(plant: str | None):\n    print(plant)",
      },
    ],
    allows: [
      { "SKILL.md": "Needs Python 3.9 or later. Run `python3 show.py`.", "show.py": 'print(f"Plant:\\n{plant}")' },
      {
        "SKILL.md": "Needs Python 3.10+. Run `python3 show.py`.",
        "show.py": "def show(plant: str | None):\n    print(plant)",
      },
    ],
  },
  async find(facts) {
    const { inUse } = facts;
    const faults: IntegrityFault[] = [];
    for (const { file } of facts.scripts.filter(
      ({ file, language }) => language === "python" && inUse.has(file.path),
    )) {
      const feature = await facts.trees.read("python", file.text, newestPythonFeature);
      const stated = statedMinor(facts.skill, file.text);
      if (!feature || feature.minor <= (stated ?? WORTH_STATING - 1)) continue;
      const promise = stated === null ? "names no version" : `says that 3.${stated} is enough`;
      faults.push({
        file: file.path,
        line: feature.line,
        severity: severityIn(facts, file.path, stated !== null),
        message: `${feature.name} needs Python 3.${feature.minor}, but the skill ${promise}.`,
      });
    }
    return faults;
  },
};
