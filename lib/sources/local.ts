import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { SkillbentoError } from "@/lib/model/errors";
import { LIMITS } from "@/lib/model/limits";
import type { Origin, SkillListing } from "@/lib/model/package";
import { describeSize } from "@/lib/model/sizes";
import { noSkillError } from "./discovery/discovery-errors";
import { attempt, boundaryOf } from "./disk/read-folder";
import { foundOnDisk, walkForSkills } from "./disk/walk-folders";
import { pluginsOnDisk } from "./plugin-search/plugins-on-disk";
import { limitError } from "./skill-limits";
import { isMainFile } from "./tree/paths";

function skillAround(mainFile: string, origin: Origin): SkillListing {
  const folder = realpathSync(dirname(mainFile));
  const folderName = existsSync(join(folder, ".git")) ? null : basename(dirname(mainFile));
  const skill = { folder, folderName, path: "", mainFile: basename(mainFile), boundary: boundaryOf(folder) };
  return { origin, skills: [foundOnDisk(skill, origin)] };
}

async function findInFile(file: string, size: number, origin: Origin): Promise<SkillListing> {
  if (size > LIMITS.repositoryArchiveBytes) {
    const limit = describeSize(LIMITS.repositoryArchiveBytes);
    throw limitError(
      "archive-too-large",
      `${origin.label} is over the limit of ${limit}. Unpack it and check the folder.`,
    );
  }
  const bytes = attempt(() => readFileSync(file));
  if (!bytes) throw new SkillbentoError("unreadable", 422, `${origin.label} cannot be read. Check its permissions.`);
  // Loaded here, so that checking a folder does not pay for the archive readers.
  const { findInOneFile } = await import("./uploads");
  return findInOneFile(basename(file), bytes, origin);
}

/**
 * The skills in a folder (all of them, nested ones too), a SKILL.md with its folder, or an archive.
 * Their paths are relative to what was given. Only the command line may call this.
 */
export async function findLocalSkills(path: string): Promise<SkillListing> {
  const target = resolve(path);
  const origin: Origin = { kind: "local", label: path, isDefaultHead: false, notes: [] };
  const stats = attempt(() => statSync(target)) ?? attempt(() => lstatSync(target));
  if (stats && !stats.isDirectory() && isMainFile(basename(target))) return skillAround(target, origin);
  if (stats?.isFile()) return findInFile(target, stats.size, origin);
  if (!stats?.isDirectory()) {
    throw new SkillbentoError("path-not-found", 404, `There is no file or folder at ${path}. Check the path.`);
  }
  const skills = walkForSkills([{ folder: target, shownAs: "" }]).map((skill) => foundOnDisk(skill, origin));
  const plugins = await pluginsOnDisk(target, skills);
  if (skills.length + plugins.length === 0) throw noSkillError(path);
  return { origin, skills, plugins };
}
