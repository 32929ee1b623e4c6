import { expect, test } from "vitest";
import { evaluationOf } from "@/test/support/evaluations";
import { EXPERT_SKILL, TUTORIAL_SKILL } from "@/test/support/scored-skills";
import { standingOf } from "./standing";
import distribution from "./standing.generated.json";

test("a skill stands above the skills with a lower total, not those that tie with it", () => {
  const sample = { skills: 3, repositories: 2, quality: [1, 1, 1], grade: [2, 0, 1] };
  const standingAt = (total: number) => standingOf({ quality: { total }, grade: { total } } as never, sample);
  expect([0, 1, 2, 3].map((total) => standingAt(total).quality)).toEqual([0, 33, 66, 99]);
  expect(standingAt(2)).toEqual({ skills: 3, repositories: 2, quality: 66, grade: 66 });
});

test("the shipped distribution counts each of at least 2,000 skills once in each rubric", () => {
  const sum = (counts: number[]) => counts.reduce((total, count) => total + count);
  expect(distribution.skills).toBeGreaterThanOrEqual(2_000);
  expect([sum(distribution.quality), sum(distribution.grade)]).toEqual([distribution.skills, distribution.skills]);
});

test("an evaluation has a standing, without an Evaluator's rank where a gate failed", async () => {
  const [expert, tutorial] = [await evaluationOf(EXPERT_SKILL), await evaluationOf(TUTORIAL_SKILL)];
  expect(expert.standing?.grade).toBeGreaterThan(50);
  expect(tutorial.standing?.grade).toBeLessThan(10);
  expect((await evaluationOf("# No frontmatter\n")).standing?.quality).toBeNull();
});
