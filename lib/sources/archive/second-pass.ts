import pLimit from "p-limit";
import { MEGABYTE } from "@/lib/model/sizes";
import { limitError } from "../skill-limits";
import { isWithin, parentOf } from "../tree/paths";

export interface DroppedFile {
  path: string;
  size: number;
  isInSkill: boolean;
}

const WINDOW_BYTES = 96 * MEGABYTE;
const MAX_PASSES = 24;
const IDLE_MS = 30_000;

/**
 * Gets files that the first pass over an archive let go. Skills are read in order of path, so one more pass also
 * takes the files that will be asked for next.
 */
export function secondPass(
  dropped: () => DroppedFile[],
  readAgain: (paths: Set<string>) => Promise<Map<string, Uint8Array>>,
): (path: string) => Promise<Uint8Array | null> {
  const oneAtATime = pLimit(1);
  let window = new Map<string, Uint8Array>();
  let passes = 0;
  let idle: NodeJS.Timeout | undefined;

  function windowFrom(first: string): Set<string> {
    const upcoming = dropped()
      .filter(({ path, isInSkill }) => path >= first && (isInSkill || isWithin(parentOf(first), path)))
      .sort((left, right) => (left.path < right.path ? -1 : 1));
    let bytes = 0;
    return new Set(upcoming.filter(({ size }) => (bytes += size) <= WINDOW_BYTES).map(({ path }) => path));
  }

  async function read(path: string): Promise<Uint8Array | null> {
    clearTimeout(idle);
    try {
      if (!window.has(path)) {
        if (++passes > MAX_PASSES) {
          throw limitError(
            "archive-too-large",
            "The archive's skills are too large to read together. Check one folder at a time.",
          );
        }
        window.clear();
        window = await readAgain(windowFrom(path));
      }
      return window.get(path) ?? null;
    } finally {
      idle = setTimeout(() => {
        window.clear();
        passes = 0;
      }, IDLE_MS).unref();
    }
  }

  return (path) => oneAtATime(read, path);
}
