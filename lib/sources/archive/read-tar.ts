import { addEntry } from "../tree/entry-list";
import type { TreeEntry } from "../tree/file-tree";
import { ancestorsOf, safePath } from "../tree/paths";
import { KeptFiles } from "./kept-files";
import { secondPass, type DroppedFile } from "./second-pass";
import { walkTar, type TarHeader } from "./tar-stream";

export interface Archive {
  entries: Map<string, TreeEntry>;
  commit?: string;
  /** `git archive` gives every entry the commit's date. */
  committedAt?: string;
  /** Roughly what it costs to keep in memory. */
  weight: number;
}

/** Streams the same archive once more. */
export type Reopen = (read: (stream: AsyncIterable<Uint8Array>) => Promise<unknown>) => Promise<unknown>;

export const BYTES_PER_ENTRY = 500;

/** A hard link names its target from the archive's root; a symbolic one, from its own folder. */
function linkTarget({ type, target }: TarHeader, path: string): string {
  return type === "symlink" || target.startsWith("/") ? target : "../".repeat(ancestorsOf(path).length - 1) + target;
}

/** Reads a tar or tar.gz of any allowed size in bounded memory. Nothing is written to disk. */
export async function readTar(stream: AsyncIterable<Uint8Array>, reopen: Reopen): Promise<Archive> {
  const entries = new Map<string, TreeEntry>();
  const kept = new KeptFiles();
  let hasLinks = false;
  let firstDate: Date | undefined;

  const dropped = (): DroppedFile[] =>
    [...entries].flatMap(([path, entry]) =>
      entry.kind === "file" && !kept.files.has(path)
        ? [{ path, size: entry.size ?? 0, isInSkill: kept.skillOf(path) !== undefined }]
        : [],
    );
  const readDropped = secondPass(dropped, async (paths) => {
    const files = new Map<string, Uint8Array>();
    await reopen((again) =>
      walkTar(again, (header) => {
        const path = safePath(header.path);
        const first = entries.get(path);
        const isSame = paths.has(path) && first?.kind === "file" && first.size === header.size;
        return isSame ? (bytes) => files.set(path, bytes) : null;
      }),
    );
    return files;
  });

  const commit = await walkTar(stream, (header) => {
    const path = safePath(header.path);
    const { type, size, executable } = header;
    firstDate ??= header.modifiedAt;
    if (type === "folder" || path === "") return null;
    if (type === "file") {
      const read = async (): Promise<Uint8Array | null> => kept.files.get(path) ?? readDropped(path);
      addEntry(entries, path, { kind: "file", size, executable, read });
      return kept.admit(path, size) ? (bytes) => kept.files.set(path, bytes) : null;
    }
    hasLinks ||= type !== "special";
    const target = linkTarget(header, path);
    addEntry(
      entries,
      path,
      type === "special" ? { kind: "absent", reason: "unreadable" } : { kind: "symlink", target },
    );
    return null;
  });
  kept.finish(hasLinks);
  const committedAt = commit && firstDate && firstDate.getTime() > 0 ? firstDate.toISOString() : undefined;
  return { entries, commit, committedAt, weight: kept.byteLength + entries.size * BYTES_PER_ENTRY };
}
