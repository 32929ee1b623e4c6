import { MEGABYTE } from "./sizes";

/**
 * Several times the largest of 3,874 public skills (269 files, 7.5 MB, a 292 kB SKILL.md)
 * and of the largest repository seen (864 skills).
 */
export const LIMITS = {
  mainFileBytes: 2 * MEGABYTE,
  filesPerSkill: 2_000,
  skillBytes: 50 * MEGABYTE,
  skillsPerCollection: 5_000,
  repositoryArchiveBytes: 500 * MEGABYTE,
} as const;

/** For the prompts and skills that a user adds to the trigger tests. */
export const OWN_TEST_LIMITS = {
  prompts: 50,
  promptCharacters: 2_000,
  otherSkills: 500,
  nameCharacters: 200,
  descriptionCharacters: 4_000,
} as const;
