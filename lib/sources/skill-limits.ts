import { SkillbentoError } from "@/lib/model/errors";
import { LIMITS } from "@/lib/model/limits";
import { describeSize } from "@/lib/model/sizes";
import { formatNumber } from "@/lib/model/words";

export function limitError(code: string, message: string): SkillbentoError {
  return new SkillbentoError(code, 413, message);
}

export function checkMainFileSize(bytes: number): void {
  if (bytes <= LIMITS.mainFileBytes) return;
  const message = `SKILL.md is over the limit of ${describeSize(LIMITS.mainFileBytes)}. Move detail into reference files.`;
  throw limitError("skill-md-too-large", message);
}

export function checkFileCount(files: number): void {
  if (files <= LIMITS.filesPerSkill) return;
  const message = `The skill is over the limit of ${formatNumber(LIMITS.filesPerSkill)} files. Give it a folder of its own, without dependencies or build output.`;
  throw limitError("too-many-files", message);
}

export function checkSkillSize(bytes: number): void {
  if (bytes <= LIMITS.skillBytes) return;
  const message = `The skill is over the limit of ${describeSize(LIMITS.skillBytes)} unpacked. Remove its largest files and try again.`;
  throw limitError("skill-too-large", message);
}

export function checkSkillCount(skills: number): void {
  if (skills <= LIMITS.skillsPerCollection) return;
  const message = `This is over the limit of ${formatNumber(LIMITS.skillsPerCollection)} skills in one collection. Check one of its folders at a time.`;
  throw limitError("too-many-skills", message);
}
