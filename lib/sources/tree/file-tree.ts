import type { AbsentFile } from "@/lib/model/package";
import { isMainFile, joinPath, parentOf, baseName } from "./paths";

export interface FileEntry {
  kind: "file";
  /** Unknown for a file that its host lists without a size. */
  size?: number;
  executable?: boolean;
  /** Null when the host no longer gives the file out. */
  read(): Promise<Uint8Array | null>;
  /** How a repository's archive differed from a clone here. Known once the file has been read. */
  inArchive?: "hidden" | "altered" | "unconfirmed";
}

export type TreeEntry =
  FileEntry | { kind: "symlink"; target: string } | { kind: "absent"; reason: AbsentFile["reason"] };

type Resolution = { path: string } | { problem: "symlink-escapes" | "symlink-broken" };

/** Ends loops of links, and keeps a crafted chain of long ones cheap. A real path takes under twenty steps. */
const MAX_RESOLUTION_STEPS = 160;

function firstIndexFrom(sorted: string[], text: string): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? "") < text) low = middle + 1;
    else high = middle;
  }
  return low;
}

function below(sorted: string[], folder: string): string[] {
  // "0" is the character after "/".
  return folder === ""
    ? sorted
    : sorted.slice(firstIndexFrom(sorted, `${folder}/`), firstIndexFrom(sorted, `${folder}0`));
}

export function fileOf(bytes: Uint8Array, executable?: boolean): FileEntry {
  return { kind: "file", size: bytes.length, executable, read: () => Promise.resolve(bytes) };
}

/** The files of a repository, an archive or an upload. Folders exist only as the prefixes of paths. */
export class FileTree {
  private readonly paths: string[];
  private readonly mainFiles: string[];
  /** Each folder that holds a SKILL.md, and how that file is spelled. */
  readonly skillFolders = new Map<string, string>();

  constructor(readonly entries: ReadonlyMap<string, TreeEntry>) {
    this.paths = [...entries.keys()].sort();
    this.mainFiles = this.paths.filter(isMainFile);
    // In this order SKILL.md comes before any other spelling.
    for (const path of this.mainFiles) {
      if (!this.skillFolders.has(parentOf(path))) this.skillFolders.set(parentOf(path), baseName(path));
    }
  }

  /** Every path below a folder, in order. */
  under(folder: string): string[] {
    return below(this.paths, folder);
  }

  /** Skill folders at or below `base`, in the order of a depth-first walk. */
  skillFoldersUnder(base: string): string[] {
    return [...new Set(below(this.mainFiles, base).map(parentOf))]
      .map((folder) => folder.replaceAll("/", "\0"))
      .sort()
      .map((folder) => folder.replaceAll("\0", "/"));
  }

  isFolder(path: string): boolean {
    return path === "" || (this.paths[firstIndexFrom(this.paths, `${path}/`)]?.startsWith(`${path}/`) ?? false);
  }

  /** Follows symbolic links as a file system would, but never out of the tree. */
  resolve(path: string): Resolution {
    const pending = path.split("/").reverse();
    let current = "";
    let steps = 0;
    for (let segment = pending.pop(); segment !== undefined; segment = pending.pop()) {
      if (++steps + pending.length > MAX_RESOLUTION_STEPS) return { problem: "symlink-broken" };
      if (segment === "" || segment === ".") continue;
      if (segment === "..") {
        if (current === "") return { problem: "symlink-escapes" };
        current = parentOf(current);
        continue;
      }
      const entry = this.entries.get(joinPath(current, segment));
      if (entry?.kind !== "symlink") current = joinPath(current, segment);
      else if (/^(?:[/\\]|[a-z]:[/\\])/i.test(entry.target)) return { problem: "symlink-escapes" };
      else pending.push(...entry.target.split("/", MAX_RESOLUTION_STEPS + 1).reverse());
    }
    return this.entries.has(current) || this.isFolder(current) ? { path: current } : { problem: "symlink-broken" };
  }

  /** The real path of a folder, or null when there is none. */
  folderAt(path: string): string | null {
    const resolution = this.resolve(path);
    return "path" in resolution && this.isFolder(resolution.path) ? resolution.path : null;
  }

  /** A file's content, through any links; null when it is missing or larger than `maxBytes`. */
  async read(path: string, maxBytes: number): Promise<Uint8Array | null> {
    const resolution = this.resolve(path);
    const entry = "path" in resolution ? this.entries.get(resolution.path) : undefined;
    return entry?.kind === "file" && (entry.size ?? 0) <= maxBytes ? entry.read() : null;
  }
}
