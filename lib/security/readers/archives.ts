import { gunzipSync } from "node:zlib";
import type { ReadEntry } from "tar";
import { kindOfBinary } from "./binary";

export interface ArchiveEntry {
  name: string;
  /** Absent for a link, an encrypted entry or one that is damaged. */
  bytes?: Uint8Array;
  linkTarget?: string;
  isEncrypted?: boolean;
}

/** Shared by all the archives of one skill, and counted down as they are opened. */
export interface Allowance {
  bytes: number;
  entries: number;
}

class OverAllowance extends Error {}

function spend(allowance: Allowance, bytes: number): void {
  allowance.bytes -= bytes;
  if (allowance.bytes < 0 || --allowance.entries < 0) throw new OverAllowance();
}

async function readZip(bytes: Buffer, allowance: Allowance, entries: ArchiveEntry[]): Promise<void> {
  const { default: yauzl } = await import("yauzl");
  // Names are decoded here, since the library refuses a whole archive over one that climbs out of its folder.
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
  for await (const entry of zip.eachEntry()) {
    const name = String(entry.fileName);
    spend(allowance, entry.uncompressedSize);
    if (name.endsWith("/") && entry.uncompressedSize === 0) continue;
    if (entry.isEncrypted() || !entry.canDecodeFileData()) {
      entries.push({ name, isEncrypted: entry.isEncrypted() });
      continue;
    }
    // The stream fails as soon as it gives more than the size that was just paid for.
    const content = Buffer.concat(await (await zip.openReadStreamPromise(entry)).toArray());
    const isLink = ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
    entries.push(isLink ? { name, linkTarget: content.toString("utf8", 0, 500) } : { name, bytes: content });
  }
}

async function readTar(bytes: Buffer, allowance: Allowance, entries: ArchiveEntry[]): Promise<void> {
  const { Parser } = await import("tar/parse");
  await new Promise((resolve, reject) => {
    const parser = new Parser({ strict: true });
    parser.on("entry", (entry: ReadEntry) => {
      const chunks: Buffer[] = [];
      entry.on("data", (chunk) => chunks.push(chunk));
      entry.on("end", () => {
        if (--allowance.entries < 0) reject(new OverAllowance());
        else if (entry.linkpath) entries.push({ name: entry.path, linkTarget: entry.linkpath });
        else if (entry.type !== "Directory") entries.push({ name: entry.path, bytes: Buffer.concat(chunks) });
      });
    });
    parser.on("error", reject).on("end", resolve).end(bytes);
  });
}

async function readGzip(name: string, bytes: Buffer, allowance: Allowance, entries: ArchiveEntry[]): Promise<void> {
  const limit = Math.max(1, allowance.bytes);
  // Paid in advance: a failed attempt has done the work too.
  allowance.bytes = 0;
  const content = gunzipSync(bytes, { maxOutputLength: limit });
  allowance.bytes = limit;
  spend(allowance, content.length);
  if (kindOfBinary(name, content) === "tar") await readTar(content, allowance, entries);
  else entries.push({ name: name.slice(name.lastIndexOf("/") + 1).replace(/\.gz$/i, ""), bytes: content });
}

/** Opens an archive in memory. `problem` says why some of it was not read; what came before is still given. */
export async function unpack(
  path: string,
  kind: "zip" | "gzip" | "tar",
  data: Uint8Array,
  allowance: Allowance,
): Promise<{ entries: ArchiveEntry[]; problem?: string }> {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  const entries: ArchiveEntry[] = [];
  try {
    if (kind === "gzip") await readGzip(path, bytes, allowance, entries);
    else await (kind === "zip" ? readZip : readTar)(bytes, allowance, entries);
    return { entries };
  } catch (error) {
    const isTooLarge = error instanceof OverAllowance || (error instanceof RangeError && kind === "gzip");
    return {
      entries,
      problem: isTooLarge ? "An archive that unpacks to more than the scan's limit" : "A damaged archive",
    };
  }
}
