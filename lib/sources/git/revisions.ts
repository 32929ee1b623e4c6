import { SkillbentoError } from "@/lib/model/errors";
import { quoted, type Note, type SourceRequest } from "../source";
import { commitFor, type Refs } from "./refs";
import { isFullCommit, type GitRemote } from "./remote";

/** One reading of which revision and folder a request means. */
export interface Revision {
  /** A branch, a tag, a commit as typed, or HEAD. */
  ref: string;
  commit?: string;
  path: string;
  isDefaultHead: boolean;
  /** The host has shown nothing of the repository yet. It may have turned private, so the cache must not answer. */
  isUnproven?: boolean;
  notes: Note[];
}

/** Each guess costs a request when the host will not list its refs. */
const MAX_REF_SEGMENTS = 5;
const USUAL_DEFAULTS = ["main", "master"];

export const looksLikeCommit = (ref: string): boolean => /^[\da-f]{7,40}$/i.test(ref);

/** `tree/a/b/c` may be branch `a`, `a/b` or `a/b/c`. Shortest first. */
function splitsOf({
  source: { ref = "HEAD", path = "" },
  refMayContinue,
}: SourceRequest): { ref: string; path: string }[] {
  const segments = refMayContinue && path && ref !== "HEAD" ? path.split("/") : [];
  const longer = segments.map((_, index) => ({
    ref: [ref, ...segments.slice(0, index + 1)].join("/"),
    path: segments.slice(index + 1).join("/"),
  }));
  return [{ ref, path }, ...longer];
}

function pastedCommit(ref: string, path: string, refs: Refs | null): Revision {
  const prefix = ref.toLowerCase();
  const advertised = [refs?.head, ...(refs?.commits.values() ?? [])].find((commit) => commit?.startsWith(prefix));
  const commit = advertised ?? (isFullCommit(prefix) ? prefix : undefined);
  const message =
    "This commit is not the tip of a branch or tag. Hosts also serve commits from forks under a repository's name, " +
    "so the address alone does not show that its owner wrote it.";
  const notes = advertised ? [] : [{ code: "unconfirmed-commit", message }];
  return {
    ref,
    commit,
    path,
    isDefaultHead: commit !== undefined && commit === refs?.head,
    isUnproven: refs === null,
    notes,
  };
}

function fromRefs(request: SourceRequest, refs: Refs): Revision[] {
  const splits = splitsOf(request);
  const matches = splits.toReversed().flatMap(({ ref, path }) => {
    const commit = commitFor(refs, ref);
    const name = ref === "HEAD" ? (refs.defaultBranch ?? ref) : ref;
    return commit ? [{ ref: name, commit, path, isDefaultHead: commit === refs.head, notes: [] }] : [];
  });
  const { ref = "HEAD", path = "" } = request.source;
  if (matches.length > 0) return matches;
  if (looksLikeCommit(ref)) return [pastedCommit(ref, path, refs)];
  if (!refs.isComplete || !USUAL_DEFAULTS.includes(ref) || !refs.head) return [];
  const actual = refs.defaultBranch ?? "HEAD";
  const message = `There is no branch ${quoted(ref)}, so the default branch, ${quoted(actual)}, was checked. A command that names ${quoted(ref)} would fail.`;
  return [{ ref: actual, commit: refs.head, path, isDefaultHead: true, notes: [{ code: "branch-missing", message }] }];
}

/** The revisions to try, best first. Later ones are worked out only if they are needed. */
export async function* revisionsFor(
  request: SourceRequest,
  remote: GitRemote,
  refs: Refs | null,
  signal?: AbortSignal,
): AsyncGenerator<Revision> {
  const { ref = "HEAD", path = "" } = request.source;
  const known = refs ? fromRefs(request, refs) : [];
  if (known.length > 0) return yield* known;
  if (refs?.isComplete && ref !== "HEAD") {
    const message = `${remote.path} has no branch or tag ${quoted(ref)}. Check the link, or leave the branch out.`;
    throw new SkillbentoError("ref-not-found", 404, message);
  }
  if (isFullCommit(ref.toLowerCase())) return yield pastedCommit(ref, path, refs);

  const guess = async (split: { ref: string; path: string }, isDefaultHead: boolean): Promise<Revision> => {
    const commit = (await remote.commitOf(split.ref, signal)) ?? undefined;
    return { ...split, commit, isDefaultHead, notes: [] };
  };
  const defaultBranch = await remote.defaultBranch(signal);
  if (ref !== "HEAD") {
    for (const split of splitsOf(request).slice(0, MAX_REF_SEGMENTS)) yield guess(split, split.ref === defaultBranch);
    return;
  }
  if (defaultBranch) yield guess({ ref: defaultBranch, path }, true);
  yield guess({ ref, path }, true);
  for (const name of defaultBranch ? [] : USUAL_DEFAULTS) {
    const message = `The host did not say which branch is the default, so ${quoted(name)} was checked.`;
    yield { ...(await guess({ ref: name, path }, false)), notes: [{ code: "branch-guessed", message }] };
  }
}
