import { createFileSuggester } from "../nearest-name";
import { code, severityIn } from "../reference-faults";
import type { IntegrityRule } from "../rule";

/** With more dead links than this, the references are pages copied from a site, and the links were never the skill's. */
const MOST_OWN_LINKS = 10;

export const deadLink: IntegrityRule = {
  id: "dead-link",
  title: "A link in a reference file is dead",
  category: "Files",
  severity: "error",
  why: "An agent that reads the reference follows its links too, and finds nothing there.",
  fix: "Add the file, link to its full web address, or remove the link.",
  examples: {
    flags: [{ "SKILL.md": "Read references/pots.md.", "references/pots.md": "For trays, read [the guide](trays.md)." }],
    allows: [
      { "SKILL.md": "Read references/pots.md.", "references/pots.md": "Go back to [the steps](../SKILL.md)." },
      { "SKILL.md": "Copy assets/index.md.", "assets/index.md": "- [Roses](roses.md)" },
    ],
  },
  find(facts) {
    const dead = facts.graph.references.flatMap(({ target, file, line, form, written }) =>
      target.kind === "missing" && (form === "link" || form === "image") && file !== facts.skill.mainFile.path
        ? [{ ...target, file, line, written }]
        : [],
    );
    const isCopied = new Set(dead.map(({ path }) => path)).size > MOST_OWN_LINKS;
    const suggest = createFileSuggester(facts.graph.index.paths);
    return dead.map(({ path, isCertain, file, line, written }) => {
      const nearest = suggest(path);
      return {
        file,
        line,
        severity: severityIn(facts, file, isCertain && !isCopied),
        subject: isCopied ? file : path,
        message: `The link to ${code(written)} leads to no file in the skill.`,
        fix: nearest && `Did you mean ${code(nearest)}? If not, add the file or remove the link.`,
      };
    });
  },
};
