import type { Location } from "@/lib/model/finding";
import { fieldText } from "@/lib/skill/frontmatter";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";

/** The tools that the frontmatter lets the agent use without asking, such as `Read` or `Bash(git status:*)`. */
export function grantedTools({ frontmatter, mainFile }: ParsedSkill): { tools: string[]; at: Location } {
  const tools = fieldText(frontmatter, "allowed-tools").match(/[\w*][\w*:.-]{0,200}(?:\([^()]{0,200}\))?/g) ?? [];
  return { tools, at: { file: mainFile.path, line: frontmatter.fields.get("allowed-tools")?.line ?? 1 } };
}
