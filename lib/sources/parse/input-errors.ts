import { SkillbentoError } from "@/lib/model/errors";
import { quoted } from "../source";

const EXAMPLE = "npx skills add acme/skills --skill pdf";

export function inputError(code: string, message: string): SkillbentoError {
  return new SkillbentoError(code, 422, message);
}

export function noSourceError(): SkillbentoError {
  return inputError(
    "no-source",
    `This does not say where the skill lives. Paste its link, its SKILL.md or an install command such as "${EXAMPLE}".`,
  );
}

export function missingSourceError(cause = "The command names no source"): SkillbentoError {
  return inputError("missing-source", `${cause}. Put the repository or address first, as in "${EXAMPLE}".`);
}

export function invalidSourceError(text: string, expected: string): SkillbentoError {
  return inputError("invalid-source", `${quoted(text)} is not ${expected}. Copy the skill's link and try again.`);
}

export function localPathError(path: string): SkillbentoError {
  const message = `${quoted(path)} is a local path. Upload the folder, or run "skillbento check" on it.`;
  return new SkillbentoError("local-path", 422, message, { path });
}

/** Usage lines are often pasted with their blanks still in them. */
export function refusePlaceholder(word: string): void {
  const [placeholder] = /<[\w -]{1,40}>|\{[\w -]{1,40}\}|^\[[\w /-]{1,40}\]$|\$[A-Za-z_({]\w{0,40}/.exec(word) ?? [];
  if (!placeholder) return;
  throw inputError("placeholder", `${quoted(placeholder)} is an unfilled placeholder. Replace it with the real value.`);
}
