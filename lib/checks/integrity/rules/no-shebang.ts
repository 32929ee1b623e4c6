import { decodeText } from "@/lib/skill/decode";
import { languageOf } from "@/lib/skill/scripts/languages";
import { code, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";
import { directStarts } from "../started-scripts";

export const noShebang: IntegrityRule = {
  id: "no-shebang",
  title: "A script does not name its interpreter",
  category: "Scripts",
  severity: "error",
  why: "Without `#!` as its first two bytes, a script that is run by its path alone is handed to the shell, whatever its language.",
  fix: "Start the script with a line such as `#!/usr/bin/env python3`, or name the interpreter in the command.",
  examples: {
    flags: [{ "SKILL.md": "Run `./scripts/count.py stock.csv`.", "scripts/count.py": "print(1)" }],
    allows: [{ "SKILL.md": "Run `python3 scripts/count.py stock.csv`.", "scripts/count.py": "print(1)" }],
  },
  find: (facts) =>
    directStarts(facts.starts).flatMap(({ reference: { file, line }, isLiteral, script: { path, text, bytes } }) => {
      const isHidden = text.startsWith("#!") && decodeText(bytes.subarray(0, 4), path).hasByteOrderMark;
      if (text.startsWith("#!") && !isHidden) return [];
      return {
        file,
        line,
        severity: severityIn(facts, file, languageOf(path, text) !== "bash" && isLiteral),
        subject: path,
        message: `${code(path)} is run directly here, but ${isHidden ? "a byte order mark comes before its" : "it has no"} \`#!\` line.`,
        mend: isHidden
          ? { title: `Remove the byte order mark from ${code(path)}`, file: path, change: { kind: "encoding" } }
          : undefined,
      };
    }),
};
