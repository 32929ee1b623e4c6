import { languageNamed, languageOf, type ScriptLanguage } from "@/lib/skill/scripts/languages";
import { code, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";

const FAMILIES: Partial<Record<ScriptLanguage, string>> = {
  python: "Python",
  bash: "shell",
  javascript: "JavaScript",
  typescript: "JavaScript",
  tsx: "JavaScript",
};
/** Bash has these and dash, which is `sh` on Debian and Ubuntu, does not. */
const BASH_ONLY =
  /^[ \t]*(?:(?:if |elif |while )?\[\[ |function \w|source |declare |(?:local )?\w+=\()|\$\{BASH_SOURCE/m;

export const wrongInterpreter: IntegrityRule = {
  id: "wrong-interpreter",
  title: "A script is run by the wrong interpreter",
  category: "Scripts",
  severity: "error",
  why: "The command hands the script to a program that cannot read it. A Bash script that is run with `sh` works on macOS and fails on Debian and Ubuntu.",
  fix: "Name the interpreter that the script is written for.",
  examples: {
    flags: [
      { "SKILL.md": "Run `bash count.py`.", "count.py": "print(1)" },
      { "SKILL.md": "Run `sh count.sh`.", "count.sh": "#!/bin/bash\nif [[ -f stock.csv ]]; then wc -l stock.csv; fi" },
    ],
    allows: [{ "SKILL.md": "Run `sh count.sh`.", "count.sh": "#!/bin/bash\nwc -l stock.csv" }],
  },
  find: (facts) =>
    facts.starts.flatMap(({ reference: { file, line }, invocation: { interpreter }, script: { path, text } }) => {
      if (interpreter === null || interpreter === "uv" || interpreter === "bun") return [];
      const expected = FAMILIES[languageNamed(interpreter) ?? "other"];
      const actual = FAMILIES[languageOf(path, text) ?? "other"];
      const isForeign = expected !== undefined && actual !== undefined && expected !== actual;
      const needsBash =
        interpreter === "sh" && actual === "shell" && BASH_ONLY.test(text) && !text.includes("BASH_VERSION");
      if (!isForeign && !needsBash) return [];
      return {
        file,
        line,
        severity: severityIn(facts, file, isForeign),
        subject: path,
        message: `${code(path)} is a ${isForeign ? actual : "Bash"} script, but it is run here with ${code(interpreter)}.`,
      };
    }),
};
