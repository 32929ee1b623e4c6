import { randomBytes } from "node:crypto";
import { appendFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { MEGABYTE } from "@/lib/model/sizes";

/** Room for the journal to hold the largest report's pages as they are overwritten. */
const RESERVE_MEGABYTES = 16;

/** SQLite needs free space even to delete, so a file keeps some of the disk back for that. */
export interface Reserve {
  /** Takes the space, if the disk has it. */
  keep(): void;
  release(): void;
}

export function createReserve(dataDir: string): Reserve {
  const file = join(dataDir, "reserve");
  return {
    keep() {
      try {
        const kept = Math.floor((statSync(file, { throwIfNoEntry: false })?.size ?? 0) / MEGABYTE);
        // Random, since a file system that compresses would give zeros no space.
        for (let size = kept; size < RESERVE_MEGABYTES; size++) appendFileSync(file, randomBytes(MEGABYTE));
      } catch {
        // The disk is full. What did fit stays, and the next write tries for the rest.
      }
    },
    release: () => rmSync(file, { force: true }),
  };
}
