import { code, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";

const REQUIRES = /\b(?:must|required|prerequisites?|mandatory|critical|always|first)\b.*\b(?:read|load|follow)\b/i;

export const needsSiblingSkill: IntegrityRule = {
  id: "needs-sibling-skill",
  title: "It points into another skill",
  category: "Files",
  severity: "error",
  why: "The path leads into another skill's folder. Installers do not bring that skill along, so the path is dead unless the user installs both.",
  fix: "Say that the other skill must be installed too, or copy what is needed into this one.",
  examples: {
    flags: [
      { "SKILL.md": "You must first read `../till-login/SKILL.md`." },
      { "SKILL.md": "Run `python3 ../seed-check/scripts/count.py stock.csv`." },
    ],
    allows: [{ "SKILL.md": "For seed packets, use the seed-check skill." }],
  },
  find: (facts) =>
    facts.graph.references.flatMap(({ target, file, line, path, rest, anchor, invocation, wording }) => {
      if (target.kind !== "outside" || target.sibling === null) return [];
      const isNeeded =
        invocation !== undefined || (file === facts.skill.mainFile.path && REQUIRES.test(wording.before));
      return {
        file,
        line,
        severity: severityIn(facts, file, isNeeded && anchor !== "plugin"),
        subject: target.sibling,
        message: `${code(anchor === "script" ? rest : path)} belongs to the skill ${code(target.sibling)}, which is not installed with this one.`,
        fix: `Install ${code(target.sibling)} beside it. As its author, say so, or copy what is needed into this skill.`,
      };
    }),
};
