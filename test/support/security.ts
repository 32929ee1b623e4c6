import { scanSecurity } from "@/lib/security/scan";
import { readGrammar } from "@/lib/engine/assets";
import type { AbsentFile } from "@/lib/model/package";
import { parseSkill } from "@/lib/skill/parse-skill";
import { createGrammarLoader } from "@/lib/skill/scripts/grammars";
import { withSyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import { contentOf, skillText } from "./skills";

const grammars = createGrammarLoader(readGrammar);

/** Scans a skill made of these files. A SKILL.md that is missing, or has no frontmatter, gets an ordinary one. */
export function scanOf(files: string | Record<string, string | Uint8Array>, absent: AbsentFile[] = []) {
  const given = typeof files === "string" ? { "SKILL.md": files } : files;
  const main = given["SKILL.md"] as string | undefined;
  const content = contentOf({ ...given, "SKILL.md": main?.startsWith("---") ? main : skillText(main) });
  return withSyntaxTrees(grammars, (trees) => scanSecurity(parseSkill({ ...content, absent }), trees));
}

/** The rules that fail such a skill. */
export async function failuresOf(files: string | Record<string, string | Uint8Array>) {
  const { findings } = await scanOf(files);
  return [...new Set(findings.filter(({ severity }) => severity === "high").map(({ rule }) => rule))].sort();
}
