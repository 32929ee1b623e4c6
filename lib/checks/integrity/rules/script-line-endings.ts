import { code, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";
import { directStarts } from "../started-scripts";

export const scriptLineEndings: IntegrityRule = {
  id: "script-line-endings",
  title: "A script has Windows line endings",
  category: "Scripts",
  severity: "error",
  why: "On Linux and macOS the carriage return becomes part of the last word of each line, so a shell script fails, and so does the `#!` line of any script.",
  fix: "Save the script with LF line endings, and add `*.sh text eol=lf` to `.gitattributes`.",
  examples: {
    flags: [{ "SKILL.md": "Run `bash scripts/count.sh`.", "scripts/count.sh": "set -eu\r\nwc -l stock.csv\r\n" }],
    allows: [
      { "SKILL.md": "Run `python3 scripts/count.py`.", "scripts/count.py": "import sys\r\nprint(sys.argv)\r\n" },
    ],
  },
  find(facts) {
    const { inUse } = facts;
    const startedDirectly = new Set(directStarts(facts.starts).map(({ script }) => script));
    return facts.scripts.flatMap(({ file, language }) => {
      const isRead = language === "bash" || (startedDirectly.has(file) && file.text.startsWith("#!"));
      const saved = isRead ? Buffer.from(file.bytes).toString("latin1") : "";
      const at = saved.indexOf("\r\n");
      const line = saved.slice(0, at).split("\n").length;
      if (at === -1 || (language !== "bash" && line > 1)) return [];
      return {
        file: file.path,
        line,
        severity: severityIn(facts, file.path, inUse.has(file.path)),
        message: `${code(file.path)} ends its lines with CRLF, so it fails on Linux and macOS.`,
        mend: {
          title: `Save ${code(file.path)} with LF line endings`,
          file: file.path,
          change: { kind: "line-endings" },
        },
      };
    });
  },
};
