import { installedName } from "./find-duplicates";
import { areToldApart, similarPairs } from "./find-overlaps";
import { profileSkills, sharedWords, type DescribedSkill } from "./skill-profiles";
import type { Steps } from "./steps";

/** Lower than for an overlap: a neighbour need not take a skill's requests to be worth a line in its exclusions. */
const MIN_SIMILARITY = 0.25;
const FEWEST_SHARED_WORDS = 3;
const MOST_NEIGHBOURS = 3;

/** For each name, the skills whose descriptions are closest to its own, less those that it names already. */
export function* findNeighbours(skills: DescribedSkill[]): Steps<Map<string, string[]>> {
  const distinct = new Map(skills.map((skill) => [installedName(skill.name), skill]));
  const pairs = yield* similarPairs(yield* profileSkills([...distinct.values()]), MIN_SIMILARITY);
  const nearest = new Map<DescribedSkill, string[]>();
  const add = (skill: DescribedSkill, { name }: DescribedSkill): void => {
    const names = nearest.get(skill) ?? [];
    if (names.length < MOST_NEIGHBOURS) nearest.set(skill, [...names, name]);
  };
  for (const { first, second } of pairs.sort((a, b) => b.similarity - a.similarity)) {
    yield;
    if (sharedWords(first, second).length < FEWEST_SHARED_WORDS || areToldApart(first, second)) continue;
    add(first.skill, second.skill);
    add(second.skill, first.skill);
  }
  return new Map(
    [...nearest].map(([{ name, digest }, names]) => [
      name,
      names.filter((other) => !digest.description.includes(other)),
    ]),
  );
}
