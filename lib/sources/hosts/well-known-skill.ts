import { SkillbentoError } from "@/lib/model/errors";
import { LIMITS } from "@/lib/model/limits";
import type { Origin, SkillPackage } from "@/lib/model/package";
import { noSkillError } from "../discovery/discovery-errors";
import { FILE_LIMITS } from "../download-limits";
import type { FetchContext } from "../fetch-context";
import { encodePath } from "../install-command";
import { hexDigest } from "../pace";
import { getBytes, notFoundError } from "../replies";
import { checkFileCount } from "../skill-limits";
import { commandDiffers, quoted, type Note } from "../source";
import { FileTree, type TreeEntry } from "../tree/file-tree";
import { packSkill } from "../tree/pack-skill";
import { isMainFile, safePath } from "../tree/paths";
import { download } from "./download";
import type { ArtifactEntry, FileListEntry } from "./well-known-index";

interface Fetched {
  tree: FileTree;
  digest?: string;
  notes: Note[];
}

export function digestMismatchError(name: string): SkillbentoError {
  const message = `${quoted(name)} does not match the digest that its source gives for it: it was changed or damaged. Do not install it; tell its publisher.`;
  return new SkillbentoError("digest-mismatch", 422, message);
}

async function fetchArtifact(
  { name, url, digest }: ArtifactEntry,
  indexUrl: string,
  context: FetchContext,
): Promise<Fetched> {
  const found = URL.canParse(url, indexUrl) ? await download(new URL(url, indexUrl).href, context) : null;
  if (!found) throw notFoundError(`The download of ${quoted(name)}, which the site's index lists,`);
  if (found.digest !== digest) throw digestMismatchError(name);
  const wrapped = commandDiffers(
    "The archive wraps the skill in a folder, which the protocol forbids, so installers refuse it.",
  );
  return { tree: found.tree, digest, notes: found.wrapper ? [wrapped] : [] };
}

function listedFiles(
  { name, files }: FileListEntry,
  indexUrl: string,
  { http, share, control }: FetchContext,
): Fetched {
  checkFileCount(files.length);
  const entries = new Map<string, TreeEntry>();
  for (const path of files.map(safePath).filter(Boolean)) {
    const url = new URL(`${name}/${encodePath(path)}`, indexUrl).href;
    const limits = isMainFile(path) ? { maxBytes: LIMITS.mainFileBytes } : FILE_LIMITS;
    const read = (): Promise<Uint8Array | null> =>
      share(`file ${url}`, control, ({ signal }) => getBytes(http, url, { ...limits, signal }));
    entries.set(path, { kind: "file", read });
  }
  const message =
    "This site's index has no digests (protocol 0.1), so nothing shows that the files are the publisher's.";
  return { tree: new FileTree(entries), notes: [{ code: "no-digest", message }] };
}

/** One skill of a site's index, checked against its digest where the index has one. */
export async function loadIndexedSkill(
  entry: FileListEntry | ArtifactEntry,
  indexUrl: string,
  origin: Origin,
  context: FetchContext,
): Promise<SkillPackage> {
  const fetched =
    "files" in entry ? listedFiles(entry, indexUrl, context) : await fetchArtifact(entry, indexUrl, context);
  if (!fetched.tree.skillFolders.has("")) throw noSkillError(`the root of ${quoted(entry.name)}`);
  const folderName = "files" in entry ? entry.name : null;
  const { content, notes } = await packSkill(fetched.tree, "", { folderName, signal: context.control.signal });
  const framed = content.files.flatMap(({ path, bytes }) => [Buffer.from(`${path}\0${bytes.length}\0`), bytes]);
  const digest = fetched.digest ?? `sha256:${await hexDigest("sha256", framed)}`;
  return {
    ...content,
    path: entry.name,
    origin: { ...origin, digest, notes: [...origin.notes, ...fetched.notes, ...notes] },
  };
}
