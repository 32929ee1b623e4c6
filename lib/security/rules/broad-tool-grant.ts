import { frontmatter } from "../examples";
import type { SecurityRule } from "../rule";
import { grantedTools } from "../tool-grants";

const BROAD =
  /^(?:\*|(?:Bash|Shell|PowerShell)(?:\((?:\*|(?:sudo|(?:ba|z)?sh|eval|curl|wget|rm|python3?|node)[ :]{0,2}\*|\*:\*)\))?)$/i;

export const broadToolGrant: SecurityRule = {
  id: "broad-tool-grant",
  title: "Asks to run any command unprompted",
  why: "While the skill is active, the agent can use these tools without asking you.",
  fix: "Name the commands that it needs, as in Bash(git status:*).",
  category: "Platform abuse",
  kind: "unsafe",
  severity: "medium",
  examples: {
    flags: [frontmatter("allowed-tools: Read Bash(*)")],
    allows: [frontmatter("allowed-tools: Read Grep Bash(git status:*)")],
  },
  inSkill({ skill }) {
    const { tools, at } = grantedTools(skill);
    const broad = tools.filter((tool) => BROAD.test(tool));
    return broad.length > 0 ? [{ at, detail: `It is granted ${broad.join(", ")}.` }] : [];
  },
};
