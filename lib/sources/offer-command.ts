import type { SkillPackage } from "@/lib/model/package";
import { installerHeaderIn } from "./discovery/installer-header";

/** Withdraws an install command that would not install the skill. */
export function withWorkingCommand(skill: SkillPackage): SkillPackage {
  const { origin, files, mainFile } = skill;
  const main = files.find(({ path }) => path === mainFile);
  if (!main || !origin.installCommand?.startsWith("npx skills ")) return skill;
  const { flaw } = installerHeaderIn(main.bytes, mainFile);
  if (flaw === null) return skill;
  const isExplained = origin.notes.some(({ message }) => message.includes(flaw));
  const message = `No install command is offered: "npx skills add" skips this skill because ${flaw}.`;
  const notes = isExplained ? origin.notes : [...origin.notes, { code: "installer-skips", message }];
  return { ...skill, origin: { ...origin, installCommand: undefined, notes } };
}
