import { findNeighbours } from "@/lib/audit/find-neighbours";
import type { DescribedSkill } from "@/lib/audit/skill-profiles";
import { withPauses } from "@/lib/audit/steps";
import type { EvaluatedSkill } from "@/lib/model/analysis";
import type { Options } from "@/lib/model/options";
import type { FoundSkill } from "@/lib/model/package";
import { withNeighbours } from "@/lib/scoring/neighbour-advice";
import { decodeText } from "@/lib/skill/decode";
import { fieldText, parseFrontmatter } from "@/lib/skill/frontmatter";
import { pace } from "@/lib/sources/pace";

type Listed = Options["otherSkills"][number];
/** By a skill's name, the names of those that compete with it. */
export type Neighbours = Map<string, string[]>;

const DESCRIPTION_CHARACTERS = 1_024;

export function neighboursAmong(skills: Listed[]): Promise<Neighbours> {
  const described = skills.map(({ name, description }): DescribedSkill => ({
    name,
    digest: { description: description.slice(0, DESCRIPTION_CHARACTERS) },
  }));
  return withPauses(findNeighbours(described), pace);
}

/** A skill whose opening cannot be read without a download, or at all, is nobody's neighbour. */
export async function neighboursInCollection(skills: FoundSkill[]): Promise<Neighbours> {
  const listed: Listed[] = [];
  for (const { name, readOpening } of skills.length > 1 ? skills : []) {
    const opening = await readOpening?.().catch(() => undefined);
    await pace();
    if (!opening) continue;
    const frontmatter = parseFrontmatter(decodeText(opening).text.split("\n"));
    if (fieldText(frontmatter, "disable-model-invocation") === "true") continue;
    listed.push({ name, description: fieldText(frontmatter, "description") });
  }
  return neighboursAmong(listed);
}

export function adviseOnNeighbours(result: EvaluatedSkill, neighbours: Neighbours): EvaluatedSkill {
  const { evaluation } = result;
  const names = evaluation.skill.autoInvoked ? (neighbours.get(evaluation.skill.name) ?? []) : [];
  if (names.length === 0) return result;
  return {
    ...result,
    evaluation: { ...evaluation, advice: withNeighbours(evaluation.advice, evaluation.skill, names) },
  };
}
