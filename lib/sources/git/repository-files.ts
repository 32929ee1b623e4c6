import { digested } from "../archive/digested";
import { unwrap } from "../archive/open-archive";
import { BYTES_PER_ENTRY, readTar } from "../archive/read-tar";
import { namesIn } from "../discovery/select-skills";
import type { FetchContext, PinnedTree } from "../fetch-context";
import { orNull } from "../replies";
import type { Snapshot, Supplement } from "../snapshot";
import type { SourceRequest } from "../source";
import { FileTree, type TreeEntry } from "../tree/file-tree";
import { loneMainFile, ONLY_MAIN_FILE } from "../tree/lone-main-file";
import { joinPath } from "../tree/paths";
import { hiddenFileProbe } from "./hidden-files";
import type { GitRemote } from "./remote";
import type { Revision } from "./revisions";
import { trueEntries } from "./true-files";

/** What one route to a repository's files gave. */
export interface RepositoryFiles extends Pick<Snapshot, "tree" | "supplement" | "weight"> {
  commit?: string;
  committedAt?: string;
  digest?: string;
}

/** Listing one folder of a huge repository takes a request for each level above it. */
const MAX_FOLDER_LISTS = 3;
const MAX_GUESSED_NAMES = 5;

const keyOf = (remote: GitRemote, revision: string): string =>
  `${`${remote.host}/${remote.path}`.toLowerCase()}@${revision}`;

function download(remote: GitRemote, revision: string, { share, control }: FetchContext): Promise<PinnedTree | null> {
  return share(`archive ${keyOf(remote, revision)}`, control, ({ signal }) =>
    remote.streamArchive(
      revision,
      async (body) => {
        const { stream, digest } = digested(body);
        let pinned = revision;
        const archive = await readTar(stream, (read) => remote.streamArchive(pinned, read));
        const { entries, wrapper } = await unwrap(archive.entries);
        const commit = archive.commit ?? /-([\da-f]{40})$/.exec(wrapper ?? "")?.[1];
        pinned = commit ?? revision;
        const { weight, committedAt } = archive;
        return { tree: new FileTree(entries), commit, committedAt, weight, digest: digest() };
      },
      signal,
    ),
  );
}

async function archiveAt(
  remote: GitRemote,
  { ref, commit, isUnproven }: Revision,
  context: FetchContext,
): Promise<PinnedTree | null> {
  if (!commit) return download(remote, ref, context);
  const cached = isUnproven ? undefined : context.cache.get(keyOf(remote, commit));
  const pinned = cached ?? (await download(remote, commit, context));
  if (pinned) return { ...pinned, commit };
  return ref.toLowerCase() === commit ? null : download(remote, ref, context);
}

/** Completes an archive from the host's list of files. `isTooLong` says that the host would list only a part. */
async function verify(
  remote: GitRemote,
  revision: string,
  archive: PinnedTree,
  context: FetchContext,
): Promise<PinnedTree & { isTooLong?: boolean }> {
  const key = keyOf(remote, revision);
  const remember = (pinned: PinnedTree): PinnedTree => {
    if (archive.commit) context.cache.set(key, pinned);
    return pinned;
  };
  const cached = context.cache.get(key);
  if (cached?.isVerified) return cached;
  remember(archive);
  return context.share(`list ${key}`, context.control, async ({ signal }) => {
    const list = await remote.list(revision, "", signal);
    if (!list?.isComplete) return { ...archive, isTooLong: list !== null };
    const listed = await trueEntries(remote, revision, list.files, archive.tree.entries);
    const tree = new FileTree(new Map([...archive.tree.entries, ...listed]));
    return remember({ ...archive, tree, isVerified: true, weight: archive.weight + listed.size * BYTES_PER_ENTRY });
  });
}

/** The usual route: one download for every file, and one listing to find what the archive hides. */
export async function filesFromArchive(
  remote: GitRemote,
  at: Revision,
  context: FetchContext,
): Promise<RepositoryFiles | null> {
  const archive = await archiveAt(remote, at, context);
  if (!archive) return null;
  const { commit, committedAt, digest, weight } = archive;
  const revision = commit ?? at.ref;
  const { tree, isVerified, isTooLong } = await verify(remote, revision, archive, context);
  if (isVerified) return { tree, commit, committedAt, digest, weight };

  const probe = hiddenFileProbe(remote, revision, tree);
  let folderLists = 0;
  async function supplement(folder: string): Promise<Supplement> {
    const mayList = isTooLong && folder !== "" && ++folderLists <= MAX_FOLDER_LISTS;
    const list = mayList ? await remote.list(revision, folder, context.control.signal) : null;
    return list?.isComplete
      ? { entries: await trueEntries(remote, revision, list.files, tree.entries), notes: [] }
      : probe(folder);
  }
  return { tree, commit, committedAt, digest, weight, supplement };
}

/** With no archive: the host's list of files, and a request for each that is needed. */
export async function filesFromList(
  remote: GitRemote,
  at: Revision,
  context: FetchContext,
): Promise<RepositoryFiles | null> {
  const revision = at.commit ?? at.ref;
  return context.share(`files ${keyOf(remote, revision)} ${at.path}`, context.control, async ({ signal }) => {
    const whole = await remote.list(revision, "", signal);
    const list = whole && !whole.isComplete && at.path ? await remote.list(revision, at.path, signal) : whole;
    if (!list?.isComplete) return null;
    return { tree: new FileTree(await trueEntries(remote, revision, list.files, null)), commit: at.commit };
  });
}

/** The last resort: SKILL.md alone, from the places where it usually is. */
export async function filesFromGuesses(
  remote: GitRemote,
  at: Revision,
  request: SourceRequest,
): Promise<RepositoryFiles | null> {
  const names = namesIn(request).slice(0, MAX_GUESSED_NAMES);
  const places = names.map((name) => [joinPath(at.path, "skills", name), joinPath(at.path, name), at.path]);
  const entries = new Map<string, TreeEntry>();
  for (const folders of places.length > 0 ? places : [[at.path]]) {
    for (const folder of folders.filter((path) => !/(?:^|\/)\.{0,2}\/|(?:^|\/)\.\.?$/.test(path))) {
      const bytes = await orNull(remote.readFile(at.commit ?? at.ref, { path: joinPath(folder, "SKILL.md") }));
      if (!bytes) continue;
      loneMainFile(bytes, folder).forEach((entry, path) => entries.set(path, entry));
      break;
    }
  }
  const supplement = async (): Promise<Supplement> => ({ entries: new Map(), notes: [ONLY_MAIN_FILE] });
  return entries.size > 0 ? { tree: new FileTree(entries), commit: at.commit, supplement } : null;
}
