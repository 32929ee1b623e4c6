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
  find({ graph, skill }) {
    const located = graph.references.filter(
      ({ target, anchor, file, rest }) =>
        anchor in CONDITIONS &&
        target.kind === "bundled" &&
        target.isExact &&
        isMarkdownPath(file) &&
        rest !== skill.mainFile.path,
    );
    // A skill that lists several places to look has thought of it.
    const places = new Set(
      located.filter(({ anchor }) => anchor === "install-folder").map(({ path, rest }) => path.slice(0, -rest.length)),
    );
    if (places.size > 2) return [];
    return located
      .filter(({ form }) => form !== "sample")
      .map(({ anchor, file, line, path, rest }) => ({
        file,
        line,
        severity: "warning",
        subject: anchor,
        message: `${code(path)} ${CONDITIONS[anchor]}.`,
        fix: `Write ${code(rest)}, relative to the skill's folder, here and wherever else it is spelled out.`,
      }));
  },
};
