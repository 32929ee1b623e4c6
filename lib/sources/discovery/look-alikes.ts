import type { SourceRequest } from "../source";
import type { FileTree } from "../tree/file-tree";
import { isWithin } from "../tree/paths";
import { candidatesAt, readEach, slugOf, type Selection } from "./candidates";
import { readInstallerHeader } from "./installer-header";

/**
 * Adds the skills that the command might install in place of the selected ones. The `skills` installer takes the first
 * of a name, and which is first can depend on its version and on the user's disk.
 */
export async function withLookAlikes(
  tree: FileTree,
  { installer, source }: SourceRequest,
  selection: Selection,
): Promise<Selection> {
  const { candidates } = selection;
  const chosen = new Set(candidates.map(({ folder }) => folder));
  const base = tree.folderAt(source.path ?? "") ?? "";
  const others = tree.skillFoldersUnder(base).filter((folder) => !chosen.has(folder));
  const adding = async (folders: string[]): Promise<Selection> => ({
    ...selection,
    candidates: [...candidates, ...(await candidatesAt(tree, folders))],
  });

  // A clone or a download brings every skill along. Those inside a chosen one are checked as its files.
  if (installer === "link" && !source.skills) {
    return adding(others.filter((folder) => ![...chosen].some((outer) => isWithin(outer, folder))));
  }
  if (installer !== "skills") return selection;
  if (selection.isUncertain) return adding(others);
  const names = new Set(candidates.map(({ name }) => slugOf(name)));
  const namesakes = await readEach(others, async (folder) => {
    const { name } = await readInstallerHeader(tree, folder);
    return names.has(slugOf(name)) ? [folder] : [];
  });
  return adding(namesakes.flat());
}
