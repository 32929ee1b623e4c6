import type { Finding } from "@/lib/model/finding";
import type { SyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import type { SkillFacts } from "../facts";

/** What the readers of one skill share and fill in. */
export interface ScanState {
  facts: SkillFacts;
  trees: SyntaxTrees;
  syntaxErrors: Finding[];
}
