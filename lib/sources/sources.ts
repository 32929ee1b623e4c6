import { LRUCache } from "lru-cache";
import { isSkillbentoError } from "@/lib/model/errors";
import type { SkillInput, SkillListing } from "@/lib/model/package";
import type { RunControl } from "@/lib/model/progress";
import { MEGABYTE } from "@/lib/model/sizes";
import type { HttpClient } from "@/lib/net/http-client";
import type { Scope } from "./discovery/select-skills";
import type { PinnedTree } from "./fetch-context";
import { readPaste } from "./pasted-skill";
import { createSharedWork } from "@/lib/net/shared-work";

export interface Sources {
  /**
   * The skills that an input holds, narrowed to those it names; never none. Their files may be shared with other
   * callers, so they must not be changed or transferred. Where the input names a skill that is not there, and the
   * caller has picked another in `skill`, the whole source is listed for that pick.
   */
  find(input: SkillInput, scope: Scope, control?: RunControl & { skill?: string }): Promise<SkillListing>;
}

const CACHE_BYTES = 128 * MEGABYTE;
/** A commit never changes, so this only gives the memory back. */
const CACHE_MS = 30 * 60_000;

export function createSources(http: HttpClient): Sources {
  const share = createSharedWork();
  const cache = new LRUCache<string, PinnedTree>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ weight }) => Math.max(weight, 1),
    ttl: CACHE_MS,
    ttlAutopurge: true,
  });

  return {
    // The readers are loaded on first use, which keeps them out of the command line's start-up.
    async find(input, scope, control = {}) {
      const paste = input.kind === "text" ? readPaste(input.text) : null;
      if (paste && "source" in paste) {
        const { findRemote } = await import("./find-remote");
        const context = { http, share, cache, control };
        return findRemote(paste, scope, context).catch((error: unknown) => {
          const wasMissed = isSkillbentoError(error) && error.code === "skill-not-found";
          if (!wasMissed || control.skill === undefined) throw error;
          return findRemote(paste, "source", context);
        });
      }
      const { findInArchive, findInFiles, findInLoneFile, unlistedOrigin } = await import("./uploads");
      if (input.kind === "files") return findInFiles(input.files);
      if (input.kind === "archive") return findInArchive(input.bytes, unlistedOrigin("upload", "Uploaded archive"));
      return findInLoneFile(Buffer.from(paste?.skillText ?? ""), unlistedOrigin("paste", "Pasted text"));
    },
  };
}
