import { code, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";

export const emptyFile: IntegrityRule = {
  id: "empty-file",
  title: "A file is empty",
  category: "Files",
  severity: "error",
  why: "The agent is sent to read or run a file that holds nothing.",
  fix: "Write the file, or remove it with its mention.",
  examples: {
    flags: [{ "SKILL.md": "Read [the guide](references/pots.md).", "references/pots.md": "" }],
    allows: [{ "SKILL.md": "Append each order to `orders.md`.", "orders.md": "" }],
  },
  find(facts) {
    const empty = new Set(facts.skill.files.filter(({ text }) => text?.trim() === "").map(({ path }) => path));
    return facts.graph.references.flatMap(({ target, file, line, form, invocation }) => {
      const [path = ""] = target.kind === "bundled" && target.isExact ? target.paths : [];
      const isUsed =
        invocation !== undefined || (isMarkdownPath(path) && (form === "link" || path.startsWith("reference")));
      if (!empty.has(path) || !isUsed || form === "sample") return [];
      return {
        file,
        line,
        severity: severityIn(facts, file, true),
        subject: path,
        message: `${code(path)} is in the skill, but it is empty.`,
      };
    });
  },
};
