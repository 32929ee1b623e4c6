import type { SkillbentoError } from "@/lib/model/errors";
import { namesIn } from "../discovery/select-skills";
import type { FetchContext } from "../fetch-context";
import { isRouteFault, isTimeout, notFoundError, unexpectedReplyError } from "../replies";
import type { Snapshot } from "../snapshot";
import { quoted, type SourceRequest } from "../source";
import type { GitRemote } from "./remote";
import { filesFromArchive, filesFromGuesses, filesFromList, type RepositoryFiles } from "./repository-files";
import { repositorySnapshot } from "./repository-origin";
import { revisionsFor, type Revision } from "./revisions";

export interface OpenedSource {
  snapshot: Snapshot;
  /** The request with its path as it turned out, once the ref's end was known. */
  request: SourceRequest;
}

interface Found {
  at: Revision;
  files: RepositoryFiles;
}

const holds = ({ at, files }: Found): boolean => "path" in files.tree.resolve(at.path);

async function findFiles(
  remote: GitRemote,
  revisions: AsyncIterable<Revision>,
  request: SourceRequest,
  context: FetchContext,
): Promise<Found> {
  const tried: Revision[] = [];
  let fault: SkillbentoError | undefined;
  let nearest: Found | undefined;
  for await (const at of revisions) {
    tried.push(at);
    try {
      const files = fault ? null : await filesFromArchive(remote, at, context);
      if (files && holds({ at, files })) return { at, files };
      if (files) nearest ??= { at, files };
    } catch (error) {
      if (!isRouteFault(error) && !isTimeout(error)) throw error;
      fault = error;
    }
  }
  if (nearest) return nearest;

  const routes = [
    (at: Revision) => filesFromList(remote, at, context),
    (at: Revision) => filesFromGuesses(remote, at, request),
  ];
  for (const route of routes) {
    for (const at of tried) {
      context.control.signal?.throwIfAborted();
      const files = await route(at);
      if (files) return { at, files };
    }
  }
  // The usual advice, to pack the skill again, is no use when the host made the archive.
  if (fault?.code === "bad-archive") throw unexpectedReplyError(remote.host, "sent an archive that cannot be read");
  const { ref } = request.source;
  throw fault ?? notFoundError(`The repository ${remote.path}${ref ? ` at ${quoted(ref)}` : ""}`);
}

/** An unverified archive may hide a whole skill, which then shows only when it is asked for by its address. */
async function withHiddenSkill(remote: GitRemote, found: Found, request: SourceRequest): Promise<Found> {
  const { at, files } = found;
  const folders = [...files.tree.skillFolders.keys()];
  const isSeen = (name: string): boolean => folders.some((folder) => folder.endsWith(name));
  if (!files.supplement || (holds(found) && folders.length > 0 && namesIn(request).every(isSeen))) return found;
  const guessed = await filesFromGuesses(remote, { ...at, commit: files.commit }, request);
  const isNew =
    guessed && [...guessed.tree.skillFolders.keys()].every((folder) => !files.tree.skillFolders.has(folder));
  return isNew ? { at, files: guessed } : found;
}

/** Fetches a repository at the revision that a request means, by whichever route its host allows. */
export async function openRepository(
  connect: (path: string) => Promise<GitRemote>,
  request: SourceRequest,
  context: FetchContext,
): Promise<OpenedSource> {
  const { owner, repo, ref = "HEAD" } = request.source;
  const { signal, onProgress } = context.control;
  const asked = await connect(`${owner}/${repo}`);
  const advertised = await asked.advertise(ref === "HEAD", signal);
  const hasMoved = advertised !== null && advertised.path.toLowerCase() !== asked.path.toLowerCase();
  const remote = hasMoved ? await connect(advertised.path) : asked;

  onProgress?.({ step: "fetch", message: `Downloading ${remote.path}` });
  const revisions = revisionsFor(request, remote, advertised?.refs ?? null, signal);
  const { at, files } = await withHiddenSkill(remote, await findFiles(remote, revisions, request, context), request);
  const moved = { code: "repository-moved", message: `${asked.path} has moved to ${remote.path}.` };
  const notes = [...request.notes, ...(hasMoved ? [moved] : []), ...at.notes];
  return {
    snapshot: repositorySnapshot(remote, { ...at, notes }, files, request.installer),
    request: { ...request, source: { ...request.source, path: at.path || undefined } },
  };
}
