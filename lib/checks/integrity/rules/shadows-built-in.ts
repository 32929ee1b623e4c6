import { code } from "../reference-faults";
import type { IntegrityRule } from "../rule";

/** Claude Code's commands, bundled skills and their aliases, from https://code.claude.com/docs/en/commands. */
const BUILT_IN = new Set(
  `add-dir advisor agents allowed-tools android app artifacts auto-mode-setup autocompact autofix-pr background batch bg
  branch btw bug cd checkpoint checkup chrome claude-api clear code-review color compact config context continue copy cost
  dataviz debug deep-research design-login design-sync desktop diff doctor effort exit export fast feedback
  fewer-permission-prompts focus fork goal heapdump help hooks ide import init insights install-github-app
  install-slack-app ios keybindings list-agents login logout loop mcp memory mobile model new passes permissions plan plugin
  powerup privacy-settings proactive quit radio rc recap release-notes reload-plugins reload-skills remote-control remote-env
  rename reset resume review rewind routines run run-skill-generator sandbox schedule scroll-speed security-review settings
  setup-bedrock setup-vertex share simplify skills stats status statusline stickers stop subtask tasks team-onboarding
  teleport terminal-setup theme tui ultrareview undo upgrade usage usage-credits verify voice web-setup workflows`.split(
    /\s+/,
  ),
);

export const shadowsBuiltIn: IntegrityRule = {
  id: "shadows-built-in",
  title: "The name is that of a built-in command",
  category: "Clients",
  severity: "warning",
  why: "A skill is called as `/name`. Where Claude Code has a command of that name, one of the two hides the other, unless the skill comes in a plugin.",
  fix: "Give the skill and its folder a more specific name.",
  examples: {
    flags: [{ "SKILL.md": "---\nname: status\ndescription: Reports the stock.\n---" }],
    allows: [{ "SKILL.md": "---\nname: stock-status\ndescription: Reports the stock.\n---" }],
  },
  find({ skill: { name, mainFile, frontmatter } }) {
    if (!BUILT_IN.has(name)) return [];
    const message = `Claude Code has its own ${code(`/${name}`)}, so one of the two hides the other.`;
    return [{ file: mainFile.path, line: frontmatter.fields.get("name")?.line ?? 1, severity: "warning", message }];
  },
};
