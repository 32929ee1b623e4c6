import { posix } from "node:path";
import { code, pointTo, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";

export const wrongFolder: IntegrityRule = {
  id: "wrong-folder",
  title: "A file lies in another folder",
  category: "Files",
  severity: "error",
  why: "The file is in the skill, but not where the text says, so the command or link fails as it is written.",
  fix: "Correct the path, or move the file.",
  examples: {
    flags: [
      { "SKILL.md": "Run `python3 scripts/count.py stock.csv`.", "tools/count.py": "print(1)" },
      { "SKILL.md": "Read [the guide](pots.md).", "references/pots.md": "A small pot holds half a litre." },
    ],
    allows: [
      {
        "SKILL.md": "In `references/`, `pots.md` lists the sizes.",
        "references/pots.md": "A small pot holds half a litre.",
      },
      { "SKILL.md": "Copy the template, then run `bash scripts/ship.sh`.", "templates/ship.sh": "echo shipped" },
    ],
  },
  find: (facts) =>
    facts.graph.references.flatMap((reference) => {
      const { target, file, line, rest } = reference;
      if (target.kind !== "misplaced") return [];
      const isOnlyChoice = target.isCertain && facts.graph.index.named(posix.basename(target.path)).length === 1;
      return {
        file,
        line,
        severity: severityIn(facts, file, target.isCertain),
        message: `${code(rest)} does not lead to a file from here, but the skill has ${code(target.path)}.`,
        fix: `Did you mean ${code(target.path)}? Correct the path, or move the file.`,
        mend: isOnlyChoice ? pointTo(reference, target.path) : undefined,
      };
    }),
};
