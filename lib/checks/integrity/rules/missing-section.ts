import { isMarkdownPath, isTextFile } from "@/lib/skill/parsed-skill";
import { code } from "../reference-faults";
import type { IntegrityRule } from "../rule";

/** An agent finds a section by its words, so punctuation, numbering and the exact form of the anchor do not matter. */
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}]/gu, "");

export const missingSection: IntegrityRule = {
  id: "missing-section",
  title: "A link names a section that is not there",
  category: "Files",
  severity: "warning",
  why: "The file exists, but the part that the agent is sent to has been renamed or removed.",
  fix: "Link to a heading that the file has, or to the whole file.",
  examples: {
    flags: [{ "SKILL.md": "Read [the tray sizes](pots.md#tray-sizes).", "pots.md": "# Pot sizes" }],
    allows: [{ "SKILL.md": "Read [the pot sizes](pots.md#pot-sizes).", "pots.md": "# 2. Pot sizes" }],
  },
  find({ skill, graph }) {
    const letters = new Map<string, string>();
    return graph.references.flatMap(({ target, form, written, file, line }) => {
      const section = form === "link" ? /#([\w-]+)$/.exec(written)?.[1] : undefined;
      if (section === undefined || /^L\d/.test(section) || target.kind !== "bundled" || !target.isExact) return [];
      const linked = skill.files.find(({ path }) => path === target.paths[0]);
      if (!linked || !isTextFile(linked) || !isMarkdownPath(linked.path)) return [];
      if (!letters.has(linked.path)) letters.set(linked.path, lettersOf(linked.text));
      if (letters.get(linked.path)?.includes(lettersOf(section))) return [];
      const message = `${code(linked.path)} has no section ${code(section)}.`;
      return { file, line, severity: "warning", subject: message, message };
    });
  },
};
