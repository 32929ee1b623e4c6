import { fieldText } from "@/lib/skill/frontmatter";
import type { IntegrityRule } from "../rule";

const KEY = "disable-model-invocation";
const MANUAL_ONLY = `---\nname: send-order\ndescription: Sends the order.\n${KEY}: true\n---`;

export const manualOnlyIgnored: IntegrityRule = {
  id: "manual-only-ignored",
  title: "Codex may start a manual-only skill",
  category: "Clients",
  severity: "warning",
  why: `Claude Code, Copilot and Cursor obey \`${KEY}\`. Codex reads only its own policy file, and may start the skill unasked.`,
  fix: "Set `allow_implicit_invocation: false` under `policy` in `agents/openai.yaml`.",
  needsFolder: true,
  examples: {
    flags: [{ "SKILL.md": MANUAL_ONLY }],
    allows: [{ "SKILL.md": MANUAL_ONLY, "agents/openai.yaml": "policy:\n  allow_implicit_invocation: false" }],
  },
  find({ skill: { frontmatter, files, mainFile } }) {
    const policy = files.find(({ path }) => path === "agents/openai.yaml")?.text ?? "";
    const allowed = /allow_implicit_invocation: *(true|false)\b/.exec(policy)?.[1];
    if (!/^(?:true|yes|on)$/i.test(fieldText(frontmatter, KEY)) || allowed === "false") return [];
    const cause = allowed ? "`agents/openai.yaml` allows it" : "no `agents/openai.yaml` forbids it";
    const message = `Codex ignores \`${KEY}\` and may start this skill unasked, since ${cause}.`;
    return [{ file: mainFile.path, line: frontmatter.fields.get(KEY)?.line ?? 1, severity: "warning", message }];
  },
};
