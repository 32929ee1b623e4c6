import { SkillbentoError } from "@/lib/model/errors";
import { someOf } from "../source";

export function noSkillError(where: string): SkillbentoError {
  const message = `There is no SKILL.md in ${where}. A skill is a folder that holds one: check the address or the files.`;
  return new SkillbentoError("no-skill", 422, message);
}

export function skillNotFoundError(missing: string, available: { name: string; path: string }[]): SkillbentoError {
  const skills = available.map(({ name, path }) => ({ name, path }));
  const choices =
    skills.length > 0
      ? `Choose one of: ${someOf(
          skills.map(({ name }) => name),
          8,
        )}.`
      : "Check the address.";
  return new SkillbentoError("skill-not-found", 404, `There is no skill ${missing} in this source. ${choices}`, {
    skills,
  });
}
