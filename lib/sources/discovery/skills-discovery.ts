import { someOf, type Note } from "../source";
import { baseName, joinPath, parentOf, relativeTo } from "../tree/paths";
import { AGENT_CONTAINERS } from "./agent-folders";
import {
  depthBelow,
  hasName,
  readEach,
  skillFoldersIn,
  type Candidate,
  type Discovery,
  type Search,
  type Selection,
} from "./candidates";
import { readInstallerHeader } from "./installer-header";
import { readInstallerManifests } from "./installer-manifests";
import { UNNAMED } from "./skill-header";

const SKILL_CONTAINERS = ["skills", "skills/.curated", "skills/.experimental", "skills/.system"];
const SKIPPED_FOLDERS = new Set(["node_modules", ".git", "dist", "build", "__pycache__"]);
const CONTAINER_DEPTH = 3;
const FALLBACK_DEPTH = 5;

const passesSkippedFolder = (path: string): boolean => path.split("/").some((name) => SKIPPED_FOLDERS.has(name));

function usualPlaces({ tree, base }: Search, pluginContainers: string[]): string[] {
  const containers = [...SKILL_CONTAINERS, ...AGENT_CONTAINERS].map((container) => joinPath(base, container));
  const deep = containers.flatMap((container) => {
    const real = tree.folderAt(container) ?? container;
    const folders = skillFoldersIn(tree, container, CONTAINER_DEPTH);
    return folders.filter((folder) => !passesSkippedFolder(parentOf(relativeTo(real, folder))));
  });
  const inPlugins = pluginContainers.flatMap((container) => skillFoldersIn(tree, container, 1));
  return [...skillFoldersIn(tree, base, 1), ...deep, ...inPlugins];
}

function everywhere({ tree, base }: Search): string[] {
  return tree
    .skillFoldersUnder(base)
    .filter((folder) => depthBelow(base, folder) <= FALLBACK_DEPTH && !passesSkippedFolder(relativeTo(base, folder)));
}

function isInAgentFolder(folder: string): boolean {
  return AGENT_CONTAINERS.some((container) => `${folder}/`.startsWith(`${container}/`));
}

/** The installer takes the first skill of each name and says nothing of the others. */
export function firstOfEachName(candidates: Candidate[]): Candidate[] {
  const groups = new Map<string, { first: Candidate; shadowed: string[] }>();
  for (const candidate of candidates) {
    const group = groups.get(candidate.name);
    if (group) group.shadowed.push(candidate.folder);
    else groups.set(candidate.name, { first: candidate, shadowed: [] });
  }
  return [...groups.values()].map(({ first, shadowed }) => {
    if (shadowed.length === 0) return first;
    const message = `Another skill has the same name and is shadowed by this one, which the installer finds first: ${someOf(shadowed)}.`;
    return { ...first, notes: [...first.notes, { code: "shadowed-duplicate", message }] };
  });
}

/** The order of `npx skills add`, as of version 1.7.4. `lenient` also takes the skills that it would skip as invalid. */
export async function discoverInSkillsOrder(search: Search, lenient: boolean): Promise<Selection> {
  const { tree, base, request } = search;
  const wanted = request.source.skills?.filter((name) => name !== "*") ?? [];
  const manifests = await readInstallerManifests(tree, base);
  const seen = new Set<string>();
  const found: Candidate[] = [];
  const invalid: string[] = [];
  let { isUncertain } = manifests;

  async function take(folders: string[]): Promise<void> {
    const fresh = [...new Set(folders)].filter((folder) => !seen.has(folder));
    const read = await readEach(fresh, async (folder) => ({ folder, header: await readInstallerHeader(tree, folder) }));
    for (const { folder, header } of read) {
      seen.add(folder);
      isUncertain ||= header.isUncertain;
      const name = header.name || baseName(folder) || UNNAMED;
      const isVendored = isInAgentFolder(folder) && [name, baseName(folder)].some(manifests.isLocked);
      const isHidden = header.isInternal && wanted.length === 0 && !(lenient && folder === base);
      if (isVendored || isHidden) continue;
      if (header.flaw && !lenient) invalid.push(folder || "SKILL.md");
      else found.push({ folder, name, notes: [] });
    }
  }

  if (tree.skillFolders.has(base)) await take([base]);
  if (found.length === 0 || request.fullDepth) await take(usualPlaces(search, manifests.containers));
  if (found.length === 0 || request.fullDepth) await take(everywhere(search));

  const notes: Note[] = [];
  if (invalid.length > 0 && found.length > 0 && wanted.length === 0) {
    notes.push({
      code: "invalid-skills-skipped",
      message: `The installer skips these skills as invalid: ${someOf(invalid)}.`,
    });
  }
  return { candidates: firstOfEachName(found), notes, isUncertain };
}

export const skillsDiscovery: Discovery = {
  discover: (search) => discoverInSkillsOrder(search, false),
  // The folder's name never matches.
  matches: hasName,
  leaveOut: /(?:^|\/)(?:__pycache__|__pypackages__)\//,
};
