import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import type { InstallScope } from "@/lib/model/oversight";
import { attempt, boundaryOf, contains } from "../disk/read-folder";
import { AGENTS, SHARED_FOLDER, type Agent } from "./agents";
import { folderFrom, fromHome, withSlashes, type Computer } from "./computer";

/** A folder in which agents look for skills. */
export interface SkillRoot {
  folder: string;
  shownAs: string;
  scope: InstallScope;
  agents: string[];
  /** A name as plain as `skills` is no sign of an install. A skill there counts only if an installer recorded it. */
  needsRecord?: boolean;
}

const NESTING_DEPTH = 6;
const NEVER_A_PROJECT = /^\.|^node_modules$/;

function homeOf({ home, variable }: Agent, computer: Computer): string | undefined {
  if (home === undefined) return undefined;
  if (!home.startsWith(".config/")) return folderFrom(computer, variable, home);
  return path.join(folderFrom(computer, "XDG_CONFIG_HOME", ".config"), home.slice(".config/".length));
}

function projectFoldersOf({ project, home, alsoLoads = [] }: Agent): string[] {
  return [project ?? home ?? [], alsoLoads].flat();
}

const PROJECT_FOLDERS = [...new Set([SHARED_FOLDER, ...AGENTS.flatMap(projectFoldersOf)])];
const isPlainName = (folder: string): boolean => !/^\.\w/.test(folder);
/** Some agents once kept the user's skills under their project folder's name, and a moved home leaves its old one. */
const HOME_FOLDERS = [
  ...PROJECT_FOLDERS.filter((name) => !isPlainName(name)),
  ...AGENTS.flatMap(({ home }) => home ?? []),
];

function isSetUp(agent: Agent, computer: Computer): boolean {
  return existsSync(homeOf(agent, computer) ?? "");
}

/** Some twenty agents read the shared folder, so besides a folder's owner only those on this computer are named. */
function namesOf(readers: Agent[], computer: Computer): string[] {
  return [
    ...new Set(readers.filter((agent, index) => index === 0 || isSetUp(agent, computer)).map(({ name }) => name)),
  ];
}

export function userRoots(computer: Computer): SkillRoot[] {
  const inHome = (folder: string): string => path.join(computer.home, folder);
  const folders = new Set([...HOME_FOLDERS.map(inHome), ...AGENTS.flatMap((agent) => homeOf(agent, computer) ?? [])]);
  return [...folders].map((parent) => {
    const isGuest = (agent: Agent): boolean =>
      (agent.alsoLoads ?? []).some(
        (name) => inHome(name) === parent && (name === SHARED_FOLDER || isSetUp(agent, computer)),
      );
    const readers = AGENTS.filter((agent) => homeOf(agent, computer) === parent || isGuest(agent));
    const folder = path.join(parent, "skills");
    return { folder, shownAs: fromHome(computer, folder), scope: "user", agents: namesOf(readers, computer) };
  });
}

function foldersBelow(folder: string, depth: number): string[] {
  if (depth === 0) return [];
  return (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [])
    .filter((child) => child.isDirectory() && !NEVER_A_PROJECT.test(child.name))
    .map(({ name }) => path.join(folder, name))
    .flatMap((child) => [child, ...foldersBelow(child, depth - 1)]);
}

function foldersAbove(folder: string, top: string): string[] {
  return folder === top ? [] : [path.dirname(folder), ...foldersAbove(path.dirname(folder), top)];
}

/** Agents look from the working folder up to the repository's root, and below it. The home folder is no project. */
function projectsAround({ home, cwd }: Computer): string[] {
  if (contains(cwd, home)) return [cwd];
  return [cwd, ...foldersAbove(cwd, boundaryOf(cwd)), ...foldersBelow(cwd, NESTING_DEPTH)];
}

export function projectRoots(computer: Computer): SkillRoot[] {
  return projectsAround(computer).flatMap((project) => {
    const children = new Set([".", ...(attempt(() => readdirSync(project)) ?? [])]);
    return PROJECT_FOLDERS.filter((name) => children.has(name.split("/")[0] ?? ""))
      .filter((name) => existsSync(path.join(project, name, "skills")))
      .map((name): SkillRoot => {
        const folder = path.join(project, name, "skills");
        const readers = AGENTS.filter((agent) => projectFoldersOf(agent).includes(name));
        const isInUse = project === computer.cwd && readers.some((agent) => isSetUp(agent, computer));
        return {
          folder,
          shownAs: withSlashes(path.relative(computer.cwd, folder)),
          scope: "project",
          agents: namesOf(readers, computer),
          needsRecord: isPlainName(name) && !isInUse,
        };
      });
  });
}

/** Whether a path from the working folder leads through an agent's project folder, which may be gone by now. */
export function isInProjectRoot(file: string): boolean {
  return PROJECT_FOLDERS.some((name) => !isPlainName(name) && `/${file}`.includes(`/${name}/skills/`));
}

/** The projects that would keep their skills in this folder. */
export function projectsOf(root: string): string[] {
  const endings = PROJECT_FOLDERS.map((name) => path.sep + path.join(name, "skills"));
  return endings.filter((ending) => root.endsWith(ending)).map((ending) => root.slice(0, -ending.length));
}
