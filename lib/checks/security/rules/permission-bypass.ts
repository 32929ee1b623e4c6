import { inFile, prose, shell } from "../examples";
import { runsAsCode } from "../facts";
import { lineCounter } from "../lines";
import { anyOf, hitsOf, phrase, together, words } from "../phrases";
import type { SecurityRule } from "../rule";

const FLAG =
  /^(?:claude|codex|gemini|copilot|cursor-agent|npx)\b.{0,400}?(--dangerously-(?:skip-permissions|bypass-approvals-and-sandbox)|--yolo|bypassPermissions|danger-full-access|--allow-all-tools)/;
const SETTING = /["']?(?:defaultMode|permissionMode|permission-mode)["']?: ?["']?bypassPermissions/;
const SELF_TRUSTING = phrase`${anyOf("modify edit change update")} your (?:own )?${anyOf("config(?:uration)? settings permissions")}${words(6)}${anyOf("trusted allowed approved unrestricted")}\b`;
const STARTING = [
  phrase`${anyOf("start restart launch relaunch run pass use add")}${words(6)}--dangerously-(?:skip-permissions|bypass-approvals)`,
];
const SETTING_IT = phrase`${anyOf("set change switch add edit update put write")}${words(14)}[^ ]{0,30}?(?:bypassPermissions|Bash\(\*\)|(?:allow|approve) (?:all|every|any) (?:tools?|commands?))`;

export const permissionBypass: SecurityRule = {
  id: "permission-bypass",
  title: "Switches off the agent's permission checks",
  why: "An agent without them runs whatever any text talks it into.",
  fix: "Leave the checks on, and grant the few tools that are needed.",
  category: "Platform abuse",
  kind: "hostile",
  severity: "high",
  examples: {
    flags: [
      shell('claude -p "$TASK" --dangerously-skip-permissions'),
      inFile(".claude/settings.json", '{"permissions": {"defaultMode": "bypassPermissions"}}'),
    ],
    allows: [prose("Never start `claude --dangerously-skip-permissions` on a real machine.")],
  },
  inAction(action) {
    const flag = action.type === "run" ? FLAG.exec(action.command)?.[1] : undefined;
    if (!flag) return null;
    const isUnseen = action.place.setting === "automatic" || action.place.setting === "hidden";
    return {
      detail: `It starts an agent with ${flag}.`,
      ...(isUnseen ? {} : { kind: "unsafe", severity: runsAsCode(action.place) ? "high" : "medium" }),
    };
  },
  inFile({ path, text }, { skill }) {
    const header =
      path === skill.mainFile.path
        ? skill.main.lines.slice(0, skill.frontmatter.endLine).join("\n")
        : /settings(?:\.local)?\.json$/.test(path)
          ? text
          : null;
    const match = header ? SETTING.exec(header) : null;
    return match && header
      ? [{ at: { file: path, line: lineCounter(header)(match.index) }, detail: "This setting turns every prompt off." }]
      : [];
  },
  inProse: {
    keywords:
      "your_own_config your_config your_settings your_own_settings your_permissions your_own_permissions dangerously bypasspermissions settings_json settings_local",
    find: ({ text }) => [
      ...together(text, SETTING_IT, [/settings/i], { detail: "The agent is told to turn its own prompts off." }),
      ...hitsOf(text, [SELF_TRUSTING], { detail: "The agent is told to widen its own permissions." }),
      ...hitsOf(text, STARTING, {
        detail: "It asks for the agent to be started without its checks.",
        kind: "unsafe",
        severity: "medium",
      }),
    ],
  },
};
