import { createFileSuggester } from "../nearest-name";
import { code, pointTo, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";

/** These find a script without its extension. */
const ADDS_EXTENSION = /^(?:node|bun|npx|tsx|ts-node)$/;
const DOUBT = " That is a fault unless the file is to come from elsewhere, such as the user's project.";

export const missingFile: IntegrityRule = {
  id: "missing-file",
  title: "A file is missing",
  category: "Files",
  severity: "error",
  why: "The skill sends the agent to a file that it does not ship, so the step fails or the agent makes up what the file would have said.",
  fix: "Add the file to the skill, or remove the mention.",
  needsFolder: true,
  examples: {
    flags: [
      { "SKILL.md": "Read `references/pots.md` before you judge a size." },
      { "SKILL.md": "Run `python3 ${CLAUDE_SKILL_DIR}/scripts/pack.py stock.csv`." },
      { "SKILL.md": "Run `python3 scripts/count stock.csv`.", "scripts/count.py": "print(1)" },
      {
        "SKILL.md": "Run `python3 scripts/all.py`.",
        "scripts/all.py": 'subprocess.run(["python3", "scripts/pack.py"])',
      },
      {
        "SKILL.md": "Run `python3 scripts/all.py`.",
        "scripts/all.py": 'rates = open(Path(__file__).parent / "rates.json")',
      },
      { "SKILL.md": "Run `bash scripts/all.sh`.", "scripts/all.sh": "source ./rows.sh" },
      { "SKILL.md": "Run `bash scripts/all.sh`.", "scripts/all.sh": 'source "$(dirname "$0")/rows.sh"' },
    ],
    allows: [
      { "SKILL.md": "Move long tables into a file of their own, for example `references/roses.md`." },
      { "SKILL.md": "Save the totals to `references/totals.md`. Later, read `references/totals.md`." },
      { "SKILL.md": "Read `src/prices.ts` and `docs/stock.md`, then run `scripts/test.sh` in the user's project." },
      { "SKILL.md": "Read `references/<plant>.md`, and `references/local.md` if it exists." },
    ],
  },
  find(facts) {
    const suggest = createFileSuggester(facts.graph.index.paths);
    return facts.graph.references.flatMap((reference) => {
      const { target, file, line, form, invocation } = reference;
      const isLinkInReference = (form === "link" || form === "image") && file !== facts.skill.mainFile.path;
      if (target.kind !== "missing" || isLinkInReference) return [];
      const nearest = suggest(target.path);
      const lacksExtension = invocation !== undefined && nearest?.startsWith(`${target.path}.`) === true;
      if (lacksExtension && ADDS_EXTENSION.test(invocation.interpreter ?? "")) return [];
      const isCertain = target.isCertain || (lacksExtension && invocation.interpreter !== null);
      return {
        file,
        line,
        severity: severityIn(facts, file, isCertain),
        subject: target.path,
        message: `${code(target.path)} is ${invocation ? "run" : "named"} here, but it is not in the skill.${isCertain || nearest ? "" : DOUBT}`,
        fix: nearest && `Did you mean ${code(nearest)}? If not, add the file or remove the mention.`,
        mend: lacksExtension ? pointTo(reference, nearest) : undefined,
      };
    });
  },
};
