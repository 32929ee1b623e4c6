import { pace } from "../pace";
import { someOf, type Note } from "../source";
import type { FileTree } from "../tree/file-tree";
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
import { readCatalog, readLockedNames, readPluginManifest } from "./manifests";
import { readHeader } from "./skill-header";

const SKILL_CONTAINERS = ["skills", "skills/.curated", "skills/.experimental", "skills/.system"];
const BELOW_SKIPPED_FOLDER = /(?:^|\/)(?:node_modules|\.git|dist|build|__pycache__|__MACOSX)\//;
const CONTAINER_DEPTH = 3;
const FALLBACK_DEPTH = 5;

const isRelative = (path: string): boolean => path.startsWith("./");

/** The parent of each declared skill, so undeclared siblings count, and each plugin's own `skills`. */
async function pluginContainers(tree: FileTree, base: string): Promise<string[]> {
  const containersOf = (root: string, skills: string[] = []): string[] => [
    ...skills.filter(isRelative).map((path) => joinPath(root, parentOf(path.replace(/\/$/, "")))),
    joinPath(root, "skills"),
  ];
  const catalog = await readCatalog(tree, base);
  const pluginRoot = catalog?.metadata?.pluginRoot ?? "./";
  const listed = (isRelative(pluginRoot) ? (catalog?.plugins ?? []) : []).flatMap(({ source, skills }) =>
    typeof source === "string" && isRelative(source) ? containersOf(joinPath(base, pluginRoot, source), skills) : [],
  );
  const own = await readPluginManifest(tree, base);
  const containers = new Set<string>();
  for (const container of new Set([...listed, ...(own ? containersOf(base, own.skills) : [])])) {
    containers.add(tree.folderAt(container) ?? base);
    await pace();
  }
  return [...containers];
}

async function usualPlaces({ tree, base }: Search): Promise<string[]> {
  const containers = [...SKILL_CONTAINERS, ...AGENT_CONTAINERS].map((container) => joinPath(base, container));
  const deep = containers.flatMap((container) =>
    skillFoldersIn(tree, container, CONTAINER_DEPTH).filter(
      (folder) => !BELOW_SKIPPED_FOLDER.test(relativeTo(base, folder)),
    ),
  );
  const inPlugins = (await pluginContainers(tree, base)).flatMap((container) => skillFoldersIn(tree, container, 1));
  return [...skillFoldersIn(tree, base, 1), ...deep, ...inPlugins];
}

function everywhere({ tree, base }: Search): string[] {
  return tree
    .skillFoldersUnder(base)
    .filter(
      (folder) => depthBelow(base, folder) <= FALLBACK_DEPTH && !BELOW_SKIPPED_FOLDER.test(relativeTo(base, folder)),
    );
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
  const locked = await readLockedNames(tree);
  const seen = new Set<string>();
  const found: Candidate[] = [];
  const invalid: string[] = [];

  async function take(folders: string[]): Promise<void> {
    const fresh = [...new Set(folders)].filter((folder) => !seen.has(folder));
    const headers = await readEach(fresh, async (folder) => ({ folder, ...(await readHeader(tree, folder)) }));
    for (const { folder, name, flaw, isInternal } of headers) {
      seen.add(folder);
      const isInAgentFolder = AGENT_CONTAINERS.some((container) =>
        relativeTo(base, folder).startsWith(`${container}/`),
      );
      if (isInAgentFolder && (locked.has(name) || locked.has(baseName(folder)))) continue;
      if (flaw && !lenient) invalid.push(folder || "SKILL.md");
      else if (!isInternal || wanted.length > 0 || (lenient && folder === base))
        found.push({ folder, name, notes: [] });
    }
  }

  if (tree.skillFolders.has(base)) await take([base]);
  if (found.length === 0 || request.fullDepth) await take(await usualPlaces(search));
  if (found.length === 0 || request.fullDepth) await take(everywhere(search));

  const notes: Note[] = [];
  if (invalid.length > 0 && found.length > 0 && wanted.length === 0) {
    notes.push({
      code: "invalid-skills-skipped",
      message: `The installer skips these skills as invalid: ${someOf(invalid)}.`,
    });
  }
  return { candidates: firstOfEachName(found), notes };
}

export const skillsDiscovery: Discovery = {
  discover: (search) => discoverInSkillsOrder(search, false),
  // The folder's name never matches.
  matches: hasName,
  leaveOut: /(?:^|\/)(?:__pycache__|__pypackages__)\//,
};
