import type { Installer } from "../source";
import { baseName, joinPath, parentOf, relativeTo } from "../tree/paths";
import {
  candidatesAt,
  hasName,
  isNested,
  skillFoldersIn,
  slugOf,
  wholeTree,
  type Discovery,
  type Search,
  type Selection,
} from "./candidates";
import { readHeader } from "./skill-header";
import { discoverInSkillsOrder, firstOfEachName, skillsDiscovery } from "./skills-discovery";

const SAMPLE_FOLDER = /(?:^|\/)(?:tests?|__tests__|fixtures?|testdata|examples?|templates?|dist|build|\.[^/]+)\//;
const GH_PLACES = /^(?:[^/]+|skills\/[^/]+(?:\/[^/]+)?|plugins\/[^/]+\/skills\/[^/]+)$/;
const GH_HIDDEN_PLACES = /^\.[^/]+\/skills\/[^/]+(?:\/[^/]+)?$/;

async function at({ tree }: Search, folders: string[]): Promise<Selection> {
  return {
    candidates: await candidatesAt(
      tree,
      folders.filter((folder) => tree.skillFolders.has(folder)),
    ),
    notes: [],
  };
}

/** A link names no installer: the commonest one's order, then whatever else a visitor would count as a skill. */
const link: Discovery = {
  async discover(search) {
    const { tree, base } = search;
    const { candidates, notes } = await discoverInSkillsOrder(search, true);
    if (tree.skillFolders.has(base)) return { candidates, notes };
    const names = new Set(candidates.map(({ name }) => name));
    const others = (await wholeTree(tree, base)).filter(
      ({ name, folder }) =>
        !names.has(name) && !isNested(tree, base, folder) && !SAMPLE_FOLDER.test(relativeTo(base, folder)),
    );
    const listed = await Promise.all(
      others.map(async (other) => ((await readHeader(tree, other.folder)).isInternal ? [] : other)),
    );
    return { candidates: [...candidates, ...firstOfEachName(listed.flat())], notes };
  },
  matches: hasName,
};

const gh: Discovery = {
  discover(search) {
    const { tree, base, request } = search;
    if (request.source.path) return at(search, [base]);
    const isScanned = (folder: string): boolean =>
      folder.startsWith(".")
        ? Boolean(request.allowHiddenFolders) && GH_HIDDEN_PLACES.test(folder)
        : GH_PLACES.test(folder);
    return at(search, tree.skillFoldersUnder(base).filter(isScanned));
  },
  matches({ folder }, wanted) {
    const namespace = baseName(parentOf(folder).replace(/\/skills$/, ""));
    return baseName(folder) === wanted || joinPath(namespace, baseName(folder)) === wanted;
  },
};

const openskills: Discovery = {
  discover(search) {
    const { tree, base, request } = search;
    if (request.source.path || tree.skillFolders.has(base)) return at(search, [base]);
    return at(search, skillFoldersIn(tree, base, Infinity));
  },
  matches: hasName,
};

const gemini: Discovery = {
  discover: (search) => at(search, [search.base, ...skillFoldersIn(search.tree, search.base, 1)]),
  matches: hasName,
};

const exactFolder: Discovery = { discover: (search) => at(search, [search.base]), matches: hasName };

const bySlug: Discovery = { ...link, matches: ({ name }, wanted) => slugOf(name) === slugOf(wanted) };

export const DISCOVERIES: Record<Installer, Discovery> = {
  link,
  skills: skillsDiscovery,
  "skills-sh": bySlug,
  clawhub: bySlug,
  gh,
  openskills,
  gemini,
  codex: exactFolder,
  openclaw: exactFolder,
  skillmd: { ...link, matches: ({ folder }, wanted) => baseName(folder) === wanted },
  // Used when the repository has no catalog.
  plugin: { discover: () => Promise.resolve({ candidates: [], notes: [] }), matches: hasName },
};
