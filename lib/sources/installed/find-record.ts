import path from "node:path";
import { contains } from "../disk/read-folder";
import type { Computer } from "./computer";
import type { InstallRecord } from "./install-record";
import { clawhubRecord, ghRecord } from "./own-records";
import { pluginRoots } from "./plugin-records";
import { projectsOf, userRoots } from "./skill-roots";
import { readProjectLock, readUserLock, type SkillsLock } from "./skills-locks";

/** The record of the skill or plugin in a folder, which is given by its whole path. */
export type FindRecord = (folder: string) => InstallRecord | undefined;

export function createRecordFinder(computer: Computer): FindRecord {
  const plugins = pluginRoots(computer);
  const userFolders = new Set(userRoots(computer).map(({ folder }) => folder));
  const userLock = readUserLock(computer);
  const projectLocks = new Map<string, SkillsLock[]>();

  function locksFor(root: string): SkillsLock[] {
    const locks = projectLocks.get(root) ?? projectsOf(root).map((project) => readProjectLock(computer, project));
    projectLocks.set(root, locks);
    return userFolders.has(root) ? [userLock, ...locks] : locks;
  }

  return (folder) => {
    const plugin = plugins.find((root) => contains(root.folder, folder));
    if (plugin) return plugin.record;
    const locked = locksFor(path.dirname(folder)).flatMap((lock) => lock.get(path.basename(folder)) ?? [])[0];
    const own = clawhubRecord(folder) ?? ghRecord(folder);
    // A skill's author can write the record in its folder, so that one never overrules a lock file's source.
    return locked === undefined || locked.source === own?.source ? (own ?? locked) : locked;
  };
}
