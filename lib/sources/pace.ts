import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { MEGABYTE } from "@/lib/model/sizes";

const SLICE_MS = 10;
let sliceStart = performance.now();

/** Awaited in long loops, so that other requests get a turn. Promises alone never give them one. */
export async function pace(): Promise<void> {
  if (performance.now() - sliceStart < SLICE_MS) return;
  await setImmediate();
  sliceStart = performance.now();
}

export async function hexDigest(algorithm: "sha1" | "sha256", parts: Uint8Array[]): Promise<string> {
  const hash = createHash(algorithm);
  for (const part of parts) {
    for (let offset = 0; offset < part.length; offset += MEGABYTE) {
      hash.update(part.subarray(offset, offset + MEGABYTE));
      await pace();
    }
  }
  return hash.digest("hex");
}
