import { checkIntegrity } from "@/lib/checks/integrity/check-integrity";
import { readGrammar } from "@/lib/engine/assets";
import type { SkillContent } from "@/lib/model/package";
import { parseSkill } from "@/lib/skill/parse-skill";
import { createGrammarLoader } from "@/lib/skill/scripts/grammars";
import { withSyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import { contentOf, skillText } from "./skills";

export const grammars = createGrammarLoader(readGrammar);

/** A skill in a folder of its own name, from a source that records modes. SKILL.md gets frontmatter if it has none. */
export function folderOf(files: Record<string, string>, executables: string[] = []): SkillContent {
  const main = files["SKILL.md"] ?? "";
  const text = main.startsWith("---") ? main : skillText(main);
  const content = contentOf({ ...files, "SKILL.md": text }, /^name: (.*)/m.exec(text)?.[1] ?? "sample-skill");
  return { ...content, files: content.files.map((file) => ({ ...file, executable: executables.includes(file.path) })) };
}

export function integrityOf(content: SkillContent) {
  return withSyntaxTrees(grammars, (trees) => checkIntegrity(parseSkill(content), trees));
}
