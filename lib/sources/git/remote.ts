import type { HttpClient, RequestOptions } from "@/lib/net/http-client";
import { KILOBYTE, MEGABYTE } from "@/lib/model/sizes";
import { isFound, orNull } from "../replies";
import { parseRefs, type Refs } from "./refs";

export interface ListedFile {
  path: string;
  /** Git's: 100644, 100755, 120000 for a link, 160000 for a submodule. */
  mode: string;
  blobId: string;
  size?: number;
}

export interface FileList {
  files: ListedFile[];
  isComplete: boolean;
}

interface Advertisement {
  refs: Refs;
  /** The repository's path after redirects, which differs when it has been renamed. */
  path: string;
}

/** One repository on a git host. A route that is refused or missing gives null. `revision` is a commit or a ref. */
export interface GitRemote {
  kind: "github" | "gitlab";
  host: string;
  /** `owner/repo`. */
  path: string;
  advertise(onlyHead: boolean, signal?: AbortSignal): Promise<Advertisement | null>;
  commitOf(ref: string, signal?: AbortSignal): Promise<string | null>;
  defaultBranch(signal?: AbortSignal): Promise<string | null>;
  streamArchive<Result>(
    revision: string,
    read: (stream: AsyncIterable<Uint8Array>) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result | null>;
  /** The true files at or below a folder, which an archive may not match. */
  list(revision: string, folder: string, signal?: AbortSignal): Promise<FileList | null>;
  readFile(revision: string, file: { path: string; blobId?: string }): Promise<Uint8Array | null>;
  pageUrl(revision?: string, folder?: string): string;
}

export const isFullCommit = (text: string): boolean => /^[\da-f]{40}$/.test(text);

/** HEAD comes first. Tags come last, after pull requests that can run to many megabytes. */
const HEAD_BYTES = 64 * KILOBYTE;
const ALL_REFS_BYTES = 4 * MEGABYTE;

/** Git's own listing of refs. It costs no API quota, and works on any git host. */
export async function advertiseRefs(
  get: HttpClient["get"],
  repositoryUrl: string,
  onlyHead: boolean,
  options: RequestOptions,
): Promise<Advertisement | null> {
  const limits = {
    maxBytes: onlyHead ? HEAD_BYTES : ALL_REFS_BYTES,
    truncate: true,
    timeoutMs: onlyHead ? 6_000 : 10_000,
    retries: 1,
  };
  const read = async (): Promise<Advertisement | null> => {
    const reply = await get(`${repositoryUrl}.git/info/refs?service=git-upload-pack`, { ...options, ...limits });
    const refs = isFound(reply) ? parseRefs(reply.body) : null;
    const [asked, final] = [new URL(repositoryUrl), new URL(reply.url)];
    const movedTo = final.host === asked.host && /^\/([\w./-]+?)(?:\.git)?\/info\/refs$/.exec(final.pathname)?.[1];
    return refs && { refs, path: movedTo || asked.pathname.slice(1) };
  };
  return orNull(read());
}
