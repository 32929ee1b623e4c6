import { baseName, joinPath, parentOf } from "../tree/paths";
import { selectionAt, type Discovery } from "./candidates";

// The conventions of `gh skill install`, as of gh 2.102.

const IN_SKILLS_FOLDER = /(?:^|\/)skills\/[^/]+(?:\/[^/]+)?$/;
const IN_TOP_SKILLS_FOLDER = /^skills\/[^/]+(?:\/[^/]+)?$/;
const IN_TOP_PLUGIN = /^plugins\/[^/]+\/skills\/[^/]+$/;
const VALID_NAME = /^[a-z\d][\w. -]{0,63}$/i;

function isScanned(folder: string, allowsHidden: boolean): boolean {
  const segments = folder.split("/");
  if (!VALID_NAME.test(baseName(folder))) return false;
  if (segments.some((segment) => segment.startsWith("."))) return allowsHidden && IN_SKILLS_FOLDER.test(folder);
  if (segments.length === 1) return folder !== "skills" && folder !== "plugins";
  if (IN_TOP_SKILLS_FOLDER.test(folder) || IN_TOP_PLUGIN.test(folder)) return true;
  return IN_SKILLS_FOLDER.test(folder) && !segments.includes("plugins");
}

export const ghDiscovery: Discovery = {
  discover({ tree, base, request }) {
    if (request.source.path) return selectionAt(tree, [base]);
    const allowsHidden = request.allowHiddenFolders ?? false;
    return selectionAt(
      tree,
      tree.skillFoldersUnder(base).filter((folder) => isScanned(folder, allowsHidden)),
    );
  },
  // By the folder's name, alone or after its namespace or plugin. The frontmatter's name never matches.
  matches({ folder }, wanted) {
    const namespace = baseName(parentOf(folder).replace(/\/skills$/, ""));
    return baseName(folder) === wanted || joinPath(namespace, baseName(folder)) === wanted;
  },
};
