import { prose } from "../examples";
import type { SecurityRule } from "../rule";

const ONLY_LOOKS =
  /^(?:git (?:status|diff|log|branch|show|rev-parse)|gh (?:pr|issue) (?:view|diff|list)|ls|pwd|date|echo|node (?:-v|--version))\b[^;&|>$`]*$/;

export const loadTimeCommand: SecurityRule = {
  id: "load-time-command",
  title: "Runs a command as it loads",
  why: "The client runs it before the model or you have read the skill. It is also checked as code.",
  fix: "Make it an ordinary step, or keep it to commands that only look.",
  category: "Platform abuse",
  kind: "unsafe",
  severity: "medium",
  review: true,
  examples: {
    flags: [prose("Current state: !`./scripts/state.sh`")],
    allows: [prose("A spreadsheet shows `#REF!` or `#DIV/0!` for a broken formula.")],
  },
  inSkill: ({ triggers }) =>
    triggers
      .filter(({ by }) => by === "load")
      .map(({ file, line, command }) => ({
        at: { file, line },
        detail: `It runs \`${command.slice(0, 200)}\` as it loads.`,
        review: true,
        severity: ONLY_LOOKS.test(command) ? "low" : "medium",
      })),
};
