import type { Installer } from "../source";
import { baseName, joinPath, relativeTo } from "../tree/paths";
import { hasName, isNested, selectionAt, skillFoldersIn, slugOf, wholeTree, type Discovery } from "./candidates";
import { ghDiscovery } from "./gh-discovery";
import { readInstallerHeader } from "./installer-header";
import { discoverInSkillsOrder, firstOfEachName, skillsDiscovery } from "./skills-discovery";

const SAMPLE_FOLDER = /(?:^|\/)(?:tests?|__tests__|fixtures?|testdata|examples?|templates?|dist|build|\.[^/]+)\//;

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
      others.map(async (other) => ((await readInstallerHeader(tree, other.folder)).isInternal ? [] : other)),
    );
    return { candidates: [...candidates, ...firstOfEachName(listed.flat())], notes };
  },
  matches: hasName,
};

const openskills: Discovery = {
  discover(search) {
    const { tree, base, request } = search;
    if (request.source.path || tree.skillFolders.has(base)) return selectionAt(search.tree, [base]);
    return selectionAt(search.tree, skillFoldersIn(tree, base, Infinity));
  },
  matches: hasName,
};

const gemini: Discovery = {
  discover: (search) => selectionAt(search.tree, [search.base, ...skillFoldersIn(search.tree, search.base, 1)]),
  matches: hasName,
};

const geminiExtension: Discovery = {
  discover({ tree, base }) {
    const container = joinPath(base, "skills");
    return selectionAt(tree, [container, ...skillFoldersIn(tree, container, 1)]);
  },
  matches: hasName,
};

const exactFolder: Discovery = { discover: (search) => selectionAt(search.tree, [search.base]), matches: hasName };

const bySlug: Discovery = { ...link, matches: ({ name }, wanted) => slugOf(name) === slugOf(wanted) };

export const DISCOVERIES: Record<Installer, Discovery> = {
  link,
  skills: skillsDiscovery,
  "skills-sh": bySlug,
  clawhub: bySlug,
  gh: ghDiscovery,
  openskills,
  gemini,
  "gemini-extension": geminiExtension,
  codex: exactFolder,
  openclaw: exactFolder,
  skillmd: { ...link, matches: ({ folder }, wanted) => baseName(folder) === wanted },
  // Used when the repository has no catalog.
  plugin: { discover: () => Promise.resolve({ candidates: [], notes: [] }), matches: hasName },
};
