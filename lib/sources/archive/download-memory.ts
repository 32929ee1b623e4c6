import { SkillbentoError } from "@/lib/model/errors";
import { MEGABYTE } from "@/lib/model/sizes";

const BYTES_IN_ALL_DOWNLOADS = 512 * MEGABYTE;

let heldByAll = 0;

/** Each download is bounded; this bounds their sum. Call the result with what one holds, and with 0 when it ends. */
export function trackDownloadMemory(): (bytes: number) => void {
  let held = 0;
  return (bytes) => {
    const growth = bytes - held;
    heldByAll += growth;
    held = bytes;
    if (growth <= 0 || heldByAll <= BYTES_IN_ALL_DOWNLOADS) return;
    const message = "Too many large downloads are running. Try again in a moment.";
    throw new SkillbentoError("busy", 503, message, { retryAfterSeconds: 10 });
  };
}
