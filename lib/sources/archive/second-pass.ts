import pLimit from "p-limit";
import { sourceMemory } from "@/lib/capacity/memory";
import { MEGABYTE } from "@/lib/model/sizes";
import { limitError } from "../skill-limits";
import { isWithin, parentOf } from "../tree/paths";

export interface DroppedFile {
  path: string;
  size: number;
  isInSkill: boolean;
}

interface Window {
  files: Map<string, Uint8Array>;
  passes: number;
}

const WINDOW_BYTES = 96 * MEGABYTE;
const MAX_PASSES = 24;
const IDLE_MS = 30_000;

/** Takes a weak reference, so that the timer does not keep the files of a request that has ended. */
function empty(reference: WeakRef<Window>): void {
  Object.assign(reference.deref() ?? {}, { files: new Map(), passes: 0 });
}

/**
 * Gets files that the first pass over an archive let go. Skills are read in order of path, so one more pass also
 * takes the files that will be asked for next.
 */
export function secondPass(
  dropped: () => DroppedFile[],
  readAgain: (paths: Set<string>) => Promise<Map<string, Uint8Array>>,
): (path: string) => Promise<Uint8Array | null> {
  const oneAtATime = pLimit(1);
  const window: Window = { files: new Map(), passes: 0 };
  let heldBytes = 0;
  let idle: NodeJS.Timeout | undefined;

  function filesFrom(first: string): DroppedFile[] {
    const upcoming = dropped()
      .filter(({ path, isInSkill }) => path >= first && (isInSkill || isWithin(parentOf(first), path)))
      .sort((left, right) => (left.path < right.path ? -1 : 1));
    let bytes = 0;
    return upcoming.filter(({ size }) => (bytes += size) <= WINDOW_BYTES);
  }

  async function moveWindowTo(path: string): Promise<void> {
    const wanted = filesFrom(path);
    const bytes = wanted.reduce((sum, { size }) => sum + size, 0);
    window.files.clear();
    sourceMemory.hold(Math.max(bytes - heldBytes, 0), "busy");
    heldBytes = Math.max(bytes, heldBytes);
    if (++window.passes > MAX_PASSES) {
      const message = "The archive's skills are too large to read together. Check one folder at a time.";
      throw limitError("archive-too-large", message);
    }
    window.files = await readAgain(new Set(wanted.map((file) => file.path)));
  }

  async function read(path: string): Promise<Uint8Array | null> {
    clearTimeout(idle);
    try {
      if (!window.files.has(path)) await moveWindowTo(path);
      return window.files.get(path) ?? null;
    } finally {
      idle = setTimeout(empty, IDLE_MS, new WeakRef(window)).unref();
    }
  }

  return (path) => oneAtATime(read, path);
}
