import { MAX_COMPARED, MIN_COMPARED, type Comparison } from "@/lib/model/comparison";
import { SkillbentoError } from "@/lib/model/errors";
import type { Evaluation } from "@/lib/model/evaluation";
import { comparisonSections } from "./comparison-sections";
import { recommend } from "./recommend";

export function compareSkills(evaluations: Evaluation[]): Comparison {
  if (evaluations.length < MIN_COMPARED || evaluations.length > MAX_COMPARED) {
    const message = `A comparison takes ${MIN_COMPARED} to ${MAX_COMPARED} skills, and this one has ${evaluations.length}.`;
    throw new SkillbentoError("compare-count", 422, message);
  }
  const contenders = evaluations.map((evaluation, position) => ({
    evaluation,
    position,
    label: labelOf(evaluation, position, evaluations),
  }));
  return {
    labels: contenders.map(({ label }) => label),
    recommendation: recommend(contenders),
    sections: comparisonSections(evaluations),
  };
}

function labelOf(evaluation: Evaluation, position: number, all: Evaluation[]): string {
  const { name } = evaluation.skill;
  const namesakes = all.filter(({ skill }) => skill.name === name);
  if (namesakes.length === 1) return name;
  const qualifiers = [
    ({ origin }: Evaluation): string | undefined => origin.label,
    ({ skill }: Evaluation): string | undefined => skill.path,
    ({ skill }: Evaluation): string | undefined => skill.commit?.slice(0, 7),
  ];
  const telling = qualifiers.find(
    (qualify) => new Set(namesakes.map(qualify).filter(Boolean)).size === namesakes.length,
  );
  return `${name} (${telling?.(evaluation) ?? position + 1})`;
}
