import { sumOf } from "@/lib/checks/content/scale";
import type { Evaluation } from "@/lib/model/evaluation";
import type { Standing } from "@/lib/model/standing";
import generated from "./standing.generated.json";

/** The scores of public skills. Each list holds, at the index of a total, how many skills have that total. */
export interface Distribution {
  skills: number;
  repositories: number;
  quality: number[];
  grade: number[];
}

/** Written by `npm run fit:standing`. */
const PUBLIC_SKILLS: Distribution = generated;
/** A sample cannot show that a skill is better written than every other. */
const HIGHEST_PERCENT = 99;

export function standingOf(
  { quality, grade }: Pick<Evaluation, "quality" | "grade">,
  { skills, repositories, ...counts }: Distribution = PUBLIC_SKILLS,
): Standing {
  const percentBelow = (total: number, byTotal: number[]): number =>
    Math.min(HIGHEST_PERCENT, Math.floor((100 * sumOf(byTotal.slice(0, total), (count) => count)) / skills));
  return {
    skills,
    repositories,
    quality: quality && percentBelow(quality.total, counts.quality),
    grade: percentBelow(grade.total, counts.grade),
  };
}
