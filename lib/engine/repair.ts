import { planRepairs, type RepairChoice } from "@/lib/checks/repairs/plan-repairs";
import type { SkillContent } from "@/lib/model/package";
import type { RepairPlan } from "@/lib/model/repairs";
import { createGrammarLoader } from "@/lib/skill/scripts/grammars";
import { withSyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import { readGrammar } from "./assets";

export interface RepairTask extends RepairChoice {
  content: SkillContent;
}

const grammars = createGrammarLoader(readGrammar);

/** Checks the skill several times over, so a server runs it in a worker. */
export function repairSkill({ content, ...choice }: RepairTask): Promise<RepairPlan> {
  return withSyntaxTrees(grammars, (trees) => planRepairs(content, trees, choice));
}
