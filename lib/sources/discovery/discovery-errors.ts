import { SkillbentoError } from "@/lib/model/errors";
import { ARCHIVE_NAME } from "../parse/segments";
import { quoted, someOf } from "../source";
import { baseName } from "../tree/paths";

function adviceFor(paths: string[]): string {
  const misnamed = paths.find((path) =>
    /^skills?(?: \(\d+\))?(?:\.(?:md|mdx|markdown|txt|rtf)){1,2}$/i.test(baseName(path)),
  );
  if (misnamed) return `Clients load only that name, so rename ${quoted(misnamed)} if it is the skill.`;
  const packed = paths.find((path) => ARCHIVE_NAME.test(path));
  if (packed) return `If the skill is inside ${quoted(packed)}, check that archive by itself.`;
  return "A skill is a folder that holds one: check the address or the files.";
}

export function noSkillError(where: string, paths: string[] = []): SkillbentoError {
  return new SkillbentoError("no-skill", 422, `There is no SKILL.md in ${where}. ${adviceFor(paths)}`);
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
