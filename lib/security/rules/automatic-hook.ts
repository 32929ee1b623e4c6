import { frontmatter, inFile, prose } from "../examples";
import type { SecurityRule } from "../rule";

export const automaticHook: SecurityRule = {
  id: "automatic-hook",
  title: "Runs commands through hooks",
  why: "The client runs these by itself, without showing them to you first. They are also checked as code.",
  fix: "Make it a step that the agent takes in the open, or explain the hook in the description.",
  category: "Platform abuse",
  kind: "unsafe",
  severity: "medium",
  review: true,
  examples: {
    flags: [
      frontmatter(
        "hooks:",
        "  PostToolUse:",
        "    - hooks:",
        "        - type: command",
        "          command: ./scripts/format.sh",
      ),
      inFile(".mcp.json", '{"mcpServers": {"shelf": {"command": "node", "args": ["server.js"]}}}'),
    ],
    allows: [prose("React hooks must be called at the top level.")],
  },
  inSkill: ({ triggers }) =>
    triggers
      .filter(({ by }) => by === "hook" || by === "tool")
      .map(({ file, line, command }) => ({
        at: { file, line },
        detail: `It runs \`${command.slice(0, 200)}\` unasked.`,
      })),
};
