import { KILOBYTE } from "@/lib/model/sizes";
import type { TreeEntry } from "../tree/file-tree";
import { hasFinderName, relativeTo } from "../tree/paths";
import { readTar, type Archive } from "./read-tar";
import { readZip } from "./read-zip";
import { formatOf } from "./sniff";

const SLICE_BYTES = 256 * KILOBYTE;

async function* slicesOf(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let offset = 0; offset < bytes.length; offset += SLICE_BYTES) yield bytes.subarray(offset, offset + SLICE_BYTES);
}

/** A zip, tar or tar.gz that is already in memory. */
export function openArchive(bytes: Uint8Array): Promise<Archive> {
  return formatOf(bytes) === "zip" ? readZip(bytes) : readTar(slicesOf(bytes), (read) => read(slicesOf(bytes)));
}

/** Takes off the one folder that holds everything, if there is such a folder. Its name is never predicted. */
export function unwrap(entries: Map<string, TreeEntry>): { entries: Map<string, TreeEntry>; wrapper: string | null } {
  const paths = [...entries.keys()].filter((path) => !hasFinderName(path));
  const wrapper = paths[0]?.split("/")[0];
  if (!wrapper || !paths.every((path) => path.startsWith(`${wrapper}/`))) return { entries, wrapper: null };
  const inside = new Map<string, TreeEntry>();
  for (const [path, entry] of entries) {
    if (path.startsWith(`${wrapper}/`)) inside.set(relativeTo(wrapper, path), entry);
  }
  return { entries: inside, wrapper };
}
