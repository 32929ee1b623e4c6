import { hash, subtle } from "node:crypto";
import type { AnalysisOptions } from "@/lib/model/analysis";
import type { SkillContent } from "@/lib/model/package";
import { codeHashOf } from "./code-hash";

export interface Fingerprint {
  /** Of the paths and bytes alone, so the same skill has the same hash wherever it came from. */
  contentHash: string;
  fileHashes: Map<string, string>;
}

/** Above this, hashing moves to the thread pool so that it does not hold up other requests. */
const INLINE_HASH_BYTES = 256 * 1024;

async function hashOf(bytes: Uint8Array): Promise<string> {
  if (bytes.length <= INLINE_HASH_BYTES) return hash("sha256", bytes);
  return Buffer.from(await subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>)).toString("hex");
}

export async function fingerprintOf({ files }: SkillContent): Promise<Fingerprint> {
  const entries: [string, string][] = [];
  for (const { path, bytes } of files) entries.push([path, await hashOf(bytes)]);
  entries.sort(([left], [right]) => (left < right ? -1 : 1));
  return { contentHash: hash("sha256", JSON.stringify(entries)), fileHashes: new Map(entries) };
}

let codeHash: string | undefined;

/** Covers everything that an analysis reads, and the code that reads it. */
export function analysisKey(content: SkillContent, { contentHash }: Fingerprint, options: AnalysisOptions): string {
  codeHash ??= codeHashOf();
  const modes = content.files.map(({ path, executable }) => [path, executable]);
  const inputs = [codeHash, contentHash, content.folderName, content.mainFile, content.absent, modes, options];
  return hash("sha256", JSON.stringify(inputs));
}
