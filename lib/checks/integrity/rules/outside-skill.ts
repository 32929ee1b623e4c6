import { requiresReading } from "@/lib/references/excuses";
import { code, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";

export const outsideSkill: IntegrityRule = {
  id: "outside-skill",
  title: "A file lies outside the skill's folder",
  category: "Files",
  severity: "error",
  why: "An installer copies the skill's folder and nothing else. The path works in the author's repository and is dead once the skill is installed alone.",
  fix: "Move the file into the skill's folder, or link to its web address. If the skill is part of a plugin, install the whole plugin.",
  examples: {
    flags: [
      { "SKILL.md": "Read [the pot guide](../shared/pots.md) first." },
      { "SKILL.md": "Run `bash ${CLAUDE_PLUGIN_ROOT}/scripts/count.sh`." },
    ],
    allows: [
      {
        "SKILL.md": "Read references/pots.md.",
        "references/pots.md": "Use [the counter](../count.py).",
        "count.py": "print(1)",
      },
      { "SKILL.md": "The till keeps its prices in `../data/prices.csv`." },
    ],
  },
  find: (facts) =>
    facts.graph.references.flatMap((reference) => {
      const { target, file, line, path, anchor, invocation, rest } = reference;
      if (target.kind !== "outside" || target.sibling !== null) return [];
      const isNeeded = invocation !== undefined || (file === facts.skill.mainFile.path && requiresReading(reference));
      return {
        file,
        line,
        severity: severityIn(facts, file, isNeeded && anchor !== "plugin"),
        subject: path,
        message:
          anchor === "plugin"
            ? `${code(rest)} belongs to a plugin and not to this skill. It is there only when the whole plugin is installed.`
            : `${code(anchor === "script" ? rest : path)} lies outside the skill's folder, and an installer copies only that folder.`,
      };
    }),
};
