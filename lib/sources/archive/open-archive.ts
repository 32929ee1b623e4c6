import { KILOBYTE } from "@/lib/model/sizes";
import { pace } from "../pace";
import type { TreeEntry } from "../tree/file-tree";
import { relativeTo } from "../tree/paths";
import { readTar, type Archive } from "./read-tar";
import { readZip } from "./read-zip";
import { formatOf } from "./sniff";

const SLICE_BYTES = 64 * KILOBYTE;
/** What Finder puts beside the folder that it packs. */
const FINDER_ENTRY = /^(?:__MACOSX\/|\.DS_Store$|\._[^/]*$)/;

async function* slicesOf(bytes: Uint8Array): AsyncGenerator<Uint8Array> {
  for (let offset = 0; offset < bytes.length; offset += SLICE_BYTES) yield bytes.subarray(offset, offset + SLICE_BYTES);
}

/** A zip, tar or tar.gz that is already in memory. */
export function openArchive(bytes: Uint8Array): Promise<Archive> {
  return formatOf(bytes) === "zip" ? readZip(bytes) : readTar(slicesOf(bytes), (read) => read(slicesOf(bytes)));
}

/** Takes off the one folder that holds everything, if there is such a folder. Its name is never predicted. */
export async function unwrap(
  entries: Map<string, TreeEntry>,
): Promise<{ entries: Map<string, TreeEntry>; wrapper: string | null }> {
  const wrapper = [...entries.keys()].find((path) => !FINDER_ENTRY.test(path))?.split("/", 1)[0];
  if (wrapper === undefined) return { entries, wrapper: null };
  const inside = new Map<string, TreeEntry>();
  for (const [path, entry] of entries) {
    if (path.startsWith(`${wrapper}/`)) inside.set(relativeTo(wrapper, path), entry);
    else if (!FINDER_ENTRY.test(path)) return { entries, wrapper: null };
    await pace();
  }
  return { entries: inside, wrapper };
}
