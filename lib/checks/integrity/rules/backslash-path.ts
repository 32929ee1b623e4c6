import { code } from "../reference-faults";
import type { IntegrityRule } from "../rule";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";

/** A text that speaks of Windows has probably written the path for it. */
const FOR_WINDOWS = /\b(?:windows|powershell|pwsh|cmd\.exe)\b/i;

export const backslashPath: IntegrityRule = {
  id: "backslash-path",
  title: "A path is written with backslashes",
  category: "Files",
  severity: "warning",
  why: "Only Windows reads a backslash as part of a path. Forward slashes work everywhere.",
  fix: "Write the path with forward slashes.",
  examples: {
    flags: [{ "SKILL.md": "Run `python scripts\\count.py`.", "scripts/count.py": "print(1)" }],
    allows: [{ "SKILL.md": "On Windows, run `python scripts\\count.py`.", "scripts/count.py": "print(1)" }],
  },
  find({ graph, skill }) {
    const elsewhere = new Set(
      skill.files
        .filter(({ path, text }) => isMarkdownPath(path) && !FOR_WINDOWS.test(text ?? ""))
        .map(({ path }) => path),
    );
    return graph.references.flatMap(({ target, form, file, line, column, written, path }) => {
      if (
        target.kind !== "bundled" ||
        !target.isExact ||
        form === "sample" ||
        !/\w\\[A-Za-z]/.test(written) ||
        !elsewhere.has(file)
      )
        return [];
      const edits = [{ line, column, length: written.length, text: written.replace(/\\(?!_)/g, "/") }];
      return {
        file,
        line,
        severity: "warning",
        message: `${code(written)} is not found on Linux and macOS.`,
        mend: { title: `Change ${code(written)} to ${code(path)}`, file, change: { kind: "edit", edits } },
      };
    });
  },
};
