import { posix } from "node:path";
import type { Reference } from "@/lib/references/reference";
import { code, pointTo, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";

const CHANGES_FOLDER = /\b(?:cd|pushd) |\b(?:from|in|inside) the \S+ (?:folder|directory)|\bcop(?:y|ied)\b/i;

/** The script that a command means where it leaves out the folder, as in `python count.py` for `scripts/count.py`. */
function shortenedScript({ target, anchor, invocation, rest }: Reference): string | undefined {
  const [path] = target.kind === "bundled" && target.isExact ? target.paths : [];
  const isRun = anchor === "none" && invocation?.interpreter && !invocation.asModule;
  return isRun && path !== posix.normalize(rest) ? path : undefined;
}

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
      { "SKILL.md": "Run `python3 count.py stock.csv`.", "scripts/count.py": "print(1)" },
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
  find(facts) {
    const { mainFile } = facts.skill;
    const staysInFolder = !CHANGES_FOLDER.test(mainFile.text);
    return facts.graph.references.flatMap((reference) => {
      const { target, file, line, rest } = reference;
      const meant =
        target.kind === "misplaced"
          ? target.path
          : file === mainFile.path && staysInFolder
            ? shortenedScript(reference)
            : undefined;
      if (meant === undefined) return [];
      const isCertain = target.kind === "misplaced" && target.isCertain;
      const isOnlyChoice =
        (isCertain || target.kind === "bundled") && facts.graph.index.named(posix.basename(meant)).length === 1;
      return {
        file,
        line,
        severity: severityIn(facts, file, isCertain),
        subject: isCertain ? undefined : meant,
        message: `${code(rest)} does not lead to a file from here, but the skill has ${code(meant)}.`,
        fix: `Did you mean ${code(meant)}? Correct the path, or move the file.`,
        mend: isOnlyChoice ? pointTo(reference, meant) : undefined,
      };
    });
  },
};
