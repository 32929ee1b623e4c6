import { LIMITS } from "@/lib/model/limits";
import { hexDigest, pace } from "../pace";
import { orNull } from "../replies";
import { checkSkillSize } from "../skill-limits";
import type { FileEntry, TreeEntry } from "../tree/file-tree";
import { isMainFile, safePath } from "../tree/paths";
import type { GitRemote, ListedFile } from "./remote";

/** A link's target costs a request, and must be known before any skill is looked for. */
const MAX_FETCHED_LINKS = 50;
const LFS_POINTER_START = "version https://git-lfs";

function blobIdOf(bytes: Uint8Array): Promise<string> {
  return hexDigest("sha1", [Buffer.from(`blob ${bytes.length}\0`), bytes]);
}

function fetchedFile(fetch: () => Promise<Uint8Array | null>, file: ListedFile, isHidden: boolean): FileEntry {
  // SKILL.md is read twice: once for its name and once for its package. Others are not held, as trees are cached.
  let held: Uint8Array | null = null;
  const read = async (): Promise<Uint8Array | null> => {
    const bytes = held ?? (await fetch());
    if (bytes && isMainFile(file.path) && bytes.length <= LIMITS.mainFileBytes / 32) held = bytes;
    return bytes;
  };
  return {
    kind: "file",
    size: file.size,
    executable: file.mode === "100755",
    read,
    inArchive: isHidden ? "hidden" : undefined,
  };
}

/** `export-subst` and line-ending rules rewrite a file in the archive. Its blob id gives that away. */
function checkedFile(archived: FileEntry, fetch: () => Promise<Uint8Array | null>, file: ListedFile): FileEntry {
  let isConfirmed = false;
  const entry: FileEntry = {
    ...archived,
    async read() {
      const bytes = await archived.read();
      isConfirmed ||= bytes !== null && (await blobIdOf(bytes)) === file.blobId;
      if (isConfirmed) return bytes;
      checkSkillSize(file.size ?? 0);
      const original = await orNull(fetch());
      // Where the archive has an LFS file's content, that says more than the pointer that a clone gets.
      const isPointer = original && Buffer.from(original.subarray(0, 40)).toString().startsWith(LFS_POINTER_START);
      isConfirmed = Boolean(bytes && original && (isPointer || Buffer.compare(original, bytes) === 0));
      entry.inArchive = isConfirmed ? undefined : original ? "altered" : "unconfirmed";
      return isConfirmed ? bytes : (original ?? bytes);
    },
  };
  return entry;
}

/** Entries for the files that a clone has, using the archive's content wherever that is the same. */
export async function trueEntries(
  remote: GitRemote,
  revision: string,
  files: ListedFile[],
  archive: ReadonlyMap<string, TreeEntry> | null,
): Promise<Map<string, TreeEntry>> {
  const entries = new Map<string, TreeEntry>();
  let fetchedLinks = 0;
  for (const file of files) {
    const path = safePath(file.path);
    const archived = archive?.get(path);
    const fetch = (): Promise<Uint8Array | null> => remote.readFile(revision, file);
    if (file.mode === "160000") {
      entries.set(path, { kind: "absent", reason: "submodule" });
    } else if (file.mode !== "120000") {
      entries.set(
        path,
        archived?.kind === "file" ? checkedFile(archived, fetch, file) : fetchedFile(fetch, file, archive !== null),
      );
    } else if (archived?.kind !== "symlink") {
      const target = ++fetchedLinks > MAX_FETCHED_LINKS ? null : await orNull(fetch());
      const text = target && Buffer.from(target.subarray(0, 4_096)).toString();
      entries.set(path, text ? { kind: "symlink", target: text } : { kind: "absent", reason: "not-downloaded" });
    }
    await pace();
  }
  return entries;
}
