import type { Anchor } from "@/lib/references/reference";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import { code } from "../reference-faults";
import type { IntegrityRule } from "../rule";

const CONDITIONS: Partial<Record<Anchor, string>> = {
  "install-folder":
    "works only where the skill is installed in that one folder. Each client, and each of a user, project and plugin install, has another",
  repository: "works only from a checkout of the author's repository. An installed skill lies elsewhere",
  plugin: "works only where the skill is installed as part of its plugin. Nothing else sets that variable",
};

export const installFolderAssumed: IntegrityRule = {
  id: "install-folder-assumed",
  title: "One install folder is assumed",
  category: "Files",
  severity: "warning",
  why: "The skill reaches its own file through one fixed location, so the path fails for every other kind of install.",
  fix: "Write the path relative to the skill's folder.",
  examples: {
    flags: [
      { "SKILL.md": "Run `python3 ~/.claude/skills/sample-skill/scripts/count.py`.", "scripts/count.py": "print(1)" },
      { "SKILL.md": "Run `python3 skills/sample-skill/scripts/count.py`.", "scripts/count.py": "print(1)" },
    ],
    allows: [
      { "SKILL.md": "Run `python3 ${CLAUDE_SKILL_DIR}/scripts/count.py`.", "scripts/count.py": "print(1)" },
      { "SKILL.md": "Personal skills live in `~/.claude/skills/`." },
    ],
  },
  find: ({ graph }) =>
    graph.references.flatMap(({ target, anchor, file, line, path, form }) => {
      const condition = CONDITIONS[anchor];
      if (!condition || target.kind !== "bundled" || !target.isExact || form === "sample" || !isMarkdownPath(file))
        return [];
      return {
        file,
        line,
        severity: "warning",
        subject: anchor,
        message: `${code(path)} ${condition}.`,
        fix: `Write ${code(target.paths[0] ?? "")}, relative to the skill's folder, here and wherever else it is spelled out.`,
      };
    }),
};
