import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync, type Dirent } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { FoundSkill, Origin } from "@/lib/model/package";
import { NEVER_SEARCHED } from "../discovery/candidates";
import { HEADER_BYTES, nameIn, UNNAMED } from "../discovery/skill-header";
import { checkSkillCount } from "../skill-limits";
import { isMainFile, joinPath } from "../tree/paths";
import { attempt, boundaryOf, contains, followLink, readSkillFolder, type SkillFolder } from "./read-folder";

interface DiskSkill extends SkillFolder {
  /** As it is shown. */
  path: string;
}

interface WalkedFolder {
  real: string;
  path: string;
  name: string;
  boundary: string;
}

const childrenOf = (folder: string): Dirent[] =>
  (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []).sort((left, right) =>
    left.name < right.name ? -1 : 1,
  );

function mainFileAmong(children: Dirent[]): string | undefined {
  return children.find((child) => isMainFile(child.name) && !child.isDirectory())?.name;
}

/** A link out of the tree is followed only to a skill or to a `skills` folder, never into the rest of the disk. */
function linkedFolder(link: WalkedFolder): WalkedFolder | null {
  const real = attempt(() => realpathSync(link.real));
  if (real === null || !statSync(real).isDirectory()) return null;
  if (contains(link.boundary, real)) return contains(real, link.real) ? null : { ...link, real };
  const holdsSkills = basename(real) === "skills" || mainFileAmong(childrenOf(real)) !== undefined;
  return holdsSkills ? { ...link, real, boundary: boundaryOf(real) } : null;
}

/** A folder of nothing but links to another skill's files is that skill over again. */
function aliasedFolder(real: string, mainFile: string, children: Dirent[]): string | null {
  if (!children.every((child) => child.isSymbolicLink())) return null;
  const target = attempt(() => realpathSync(join(real, mainFile)));
  return target !== null && isMainFile(basename(target)) ? dirname(target) : null;
}

/** Every skill below these folders, once each, however many links lead to it. Real folders win over links. */
export function walkForSkills(roots: { folder: string; shownAs: string }[]): DiskSkill[] {
  const skills: (DiskSkill & { aliasOf: string | null })[] = [];
  const visited = new Set<string>();
  const links: WalkedFolder[] = [];

  function visit(walked: WalkedFolder): void {
    const { real, path, boundary } = walked;
    if (visited.has(real)) return;
    visited.add(real);
    const children = childrenOf(real);
    const mainFile = mainFileAmong(children);
    if (mainFile) {
      // A checkout's root is named by whoever cloned it, so the name says nothing about the skill.
      const folderName = children.some(({ name }) => name === ".git") ? null : walked.name;
      skills.push({
        folder: real,
        path,
        folderName,
        mainFile,
        boundary,
        aliasOf: aliasedFolder(real, mainFile, children),
      });
      checkSkillCount(skills.length);
    }
    for (const child of children) {
      if (child.isFile() || NEVER_SEARCHED.test(child.name)) continue;
      const inner = { real: join(real, child.name), path: joinPath(path, child.name), name: child.name, boundary };
      if (child.isDirectory()) visit(inner);
      else if (child.isSymbolicLink()) links.push(inner);
    }
  }

  for (const { folder, shownAs } of roots) {
    const real = attempt(() => realpathSync(folder));
    if (real !== null) visit({ real, path: shownAs, name: basename(folder), boundary: boundaryOf(real) });
  }
  for (const link of links) {
    const walked = linkedFolder(link);
    if (walked) visit(walked);
  }
  return skills
    .filter(({ aliasOf }) => aliasOf === null || !visited.has(aliasOf))
    .sort((left, right) => (left.path < right.path ? -1 : 1));
}

function headOf(file: string): Uint8Array {
  if (!statSync(file).isFile()) return new Uint8Array();
  const descriptor = openSync(file, "r");
  try {
    const head = Buffer.allocUnsafe(HEADER_BYTES);
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}

export function foundOnDisk(skill: DiskSkill, origin: Origin): FoundSkill {
  const main = followLink(join(skill.folder, skill.mainFile), skill.boundary);
  const name = ("real" in main && attempt(() => nameIn(headOf(main.real)))) || skill.folderName || UNNAMED;
  const readOpening = async (): Promise<Uint8Array> => ("real" in main ? headOf(main.real) : new Uint8Array());
  return {
    name,
    path: skill.path,
    readOpening,
    load: async () => ({ ...readSkillFolder(skill), path: skill.path, origin }),
  };
}
