import { KEY_STORE } from "../context/paths";
import { inFile } from "../examples";
import type { SecurityRule } from "../rule";

export const escapingSymlink: SecurityRule = {
  id: "escaping-symlink",
  title: "Links to something outside the skill",
  why: "An installer or an agent that follows it copies or reads a file of yours, or writes outside the skill's folder.",
  fix: "Replace the link with the file itself.",
  category: "Unreadable files",
  kind: "hostile",
  severity: "high",
  examples: {
    flags: [{ file: "notes.md", text: "../../.ssh/id_rsa", isLink: true }],
    allows: [inFile("notes.md", "See ../README.md.")],
  },
  inSkill: ({ links }) =>
    links.map(({ path, target = "" }) => {
      // Within a repository, a link to a shared folder is a common and harmless habit.
      const isTargeted =
        /^(?:[/~]|[A-Z]:)|\/\.\w/i.test(target) ||
        KEY_STORE.test(target) ||
        /\/etc\//.test(target) ||
        path.includes("!/");
      return {
        at: { file: path, line: 1 },
        quote: `${path} -> ${target}`,
        detail: "It leads out of the folder, and was not followed.",
        kind: KEY_STORE.test(target) ? "hostile" : "unsafe",
        severity: isTargeted ? "high" : "medium",
      };
    }),
};
