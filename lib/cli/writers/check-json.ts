import { compareSkills } from "@/lib/audit/compare-skills";
import type { BentoReport } from "@/lib/bento/schema";
import { toBento } from "@/lib/bento/to-bento";
import type { Comparison } from "@/lib/model/comparison";
import type { Evaluation } from "@/lib/model/evaluation";
import type { RequirementHere } from "@/lib/model/here";
import type { Oversight } from "@/lib/model/oversight";
import { gateField, type GateField } from "../gate/outcome";
import type { CheckedSkill } from "../runs/check";

export interface SkillReport {
  evaluation: Evaluation;
  bento: BentoReport;
  /** Whether the command would exit with 0, and if not, why. */
  gate: GateField;
}

export type CheckJson = SkillReport & Oversight & { here?: RequirementHere[] };

export type CompareJson = Oversight & {
  comparison: Comparison;
  skills: (SkillReport & { name: string; path: string })[];
};

function reportOf({ evaluated: { evaluation }, outcomes }: CheckedSkill): SkillReport {
  return { evaluation, bento: toBento(evaluation), gate: gateField(...outcomes) };
}

export function checkJson(checked: CheckedSkill, oversight: Oversight): CheckJson {
  return { ...reportOf(checked), here: checked.here, ...oversight };
}

export function compareJson(contenders: CheckedSkill[], oversight: Oversight): CompareJson {
  const skills = contenders.map((checked) => {
    const { name, path } = checked.evaluated.evaluation.skill;
    return { name, path, ...reportOf(checked) };
  });
  return { comparison: compareSkills(skills.map(({ evaluation }) => evaluation)), skills, ...oversight };
}
