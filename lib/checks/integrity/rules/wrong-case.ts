import { code, pointTo, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";

export const wrongCase: IntegrityRule = {
  id: "wrong-case",
  title: "A path differs in letter case",
  category: "Files",
  severity: "error",
  why: "macOS and Windows usually ignore letter case, so the author never sees it fail. Linux, where hosted agents run, does not find the file.",
  fix: "Spell the path as the file is spelled.",
  examples: {
    flags: [
      { "SKILL.md": "Read POTS.md before you judge a size.", "pots.md": "A small pot holds half a litre." },
      { "SKILL.md": "Read [the guide](references/pots.md).", "References/pots.md": "A small pot holds half a litre." },
    ],
    allows: [{ "SKILL.md": "Keep the project's README.md short.", "readme.md": "A skill for garden centres." }],
  },
  find: (facts) =>
    facts.graph.references.flatMap((reference) => {
      const { target, file, line, rest } = reference;
      if (target.kind !== "wrong-case") return [];
      return {
        file,
        line,
        severity: severityIn(facts, file, true),
        message: `${code(rest)} does not exist, but ${code(target.path)} does. On Linux the file is not found.`,
        fix: `Write ${code(target.path)}.`,
        mend: pointTo(reference, target.path),
      };
    }),
};
