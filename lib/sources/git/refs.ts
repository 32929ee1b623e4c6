export interface Refs {
  /** The default branch's commit. */
  head?: string;
  defaultBranch?: string;
  /** Full names, such as `refs/heads/main`. An annotated tag maps to its commit. */
  commits: Map<string, string>;
  /** False when the list was cut off, so that a missing name proves nothing. */
  isComplete: boolean;
}

const REF_LINE = /^([\da-f]{40}) ([^\0\n]+)(?:\0(.*))?\n?$/;

/** Reads git's `info/refs` reply: lines that each begin with their length in four hex digits. Null if it is not one. */
export function parseRefs(bytes: Uint8Array): Refs | null {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const refs: Refs = { commits: new Map(), isComplete: false };
  for (let offset = 0; offset + 4 <= buffer.length;) {
    const prefix = buffer.toString("latin1", offset, offset + 4);
    const length = /^[\da-f]{4}$/i.test(prefix) ? parseInt(prefix, 16) : NaN;
    refs.isComplete = length === 0 && offset + 4 === buffer.length;
    if (length !== 0 && !(length >= 4 && offset + length <= buffer.length)) break;
    const [, commit, name, capabilities] = REF_LINE.exec(buffer.toString("utf8", offset + 4, offset + length)) ?? [];
    offset += Math.max(length, 4);
    refs.defaultBranch ??= /(?:^| )symref=HEAD:refs\/heads\/(\S+)/.exec(capabilities ?? "")?.[1];
    if (name === "HEAD") refs.head = commit;
    else if (commit && name && /^refs\/(?:heads|tags)\//.test(name))
      refs.commits.set(name.replace(/\^\{\}$/, ""), commit);
  }
  // The cut may have fallen between a tag and the line with its commit.
  if (!refs.isComplete)
    refs.commits.delete([...refs.commits.keys()].findLast((name) => name.startsWith("refs/tags/")) ?? "");
  return refs.head || refs.commits.size > 0 ? refs : null;
}

/** A branch wins over a tag of the same name, as in `git clone --branch`. */
export function commitFor({ head, commits }: Refs, ref: string): string | undefined {
  if (ref === "HEAD") return head;
  return commits.get(`refs/heads/${ref}`) ?? commits.get(`refs/tags/${ref}`) ?? commits.get(ref);
}
