import { LIMITS } from "@/lib/model/limits";
import type { OpenedSource } from "../git/open-repository";
import { encodeSegment } from "../install-command";
import { startsLikeSkill } from "../pasted-skill";
import { renamedFileNote } from "../source";
import { fileOf, FileTree } from "../tree/file-tree";
import { ancestorsOf, joinPath } from "../tree/paths";

/**
 * A link to some other file usually means the skill around it. But it may be a folder with a dot in its name, or a
 * skill that is kept as a single Markdown file.
 */
export async function followLinkedFile(opened: OpenedSource): Promise<OpenedSource> {
  const { snapshot, request } = opened;
  const { tree, origin } = snapshot;
  const { source, linkedFile } = request;
  if (!linkedFile) return opened;
  const path = joinPath(source.path ?? "", linkedFile);
  const exact = { ...request, source: { ...source, path } };
  if (tree.isFolder(path)) return { snapshot, request: exact };

  const isInSkill = ancestorsOf(path).some((folder) => tree.skillFolders.has(folder));
  const bytes = isInSkill || !/\.md$/i.test(path) ? null : await tree.read(path, LIMITS.mainFileBytes);
  if (!bytes || !startsLikeSkill(bytes)) return opened;
  const blobOf = (page: string | undefined): string | undefined =>
    page?.includes("/tree/") ? `${page.replace("/tree/", "/blob/")}/${encodeSegment(linkedFile)}` : undefined;
  return {
    request: { ...request, installer: "link", source: { host: source.host } },
    snapshot: {
      tree: new FileTree(new Map([["SKILL.md", fileOf(bytes)]])),
      origin: {
        ...origin,
        url: blobOf(origin.url),
        checkAgainInput: blobOf(origin.checkAgainInput),
        historyKey: `${origin.historyKey}/${linkedFile}`,
        notes: [...origin.notes, renamedFileNote(linkedFile)],
      },
    },
  };
}
