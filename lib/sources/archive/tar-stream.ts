import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { Parser } from "tar/parse";
import type { ReadEntry } from "tar/read-entry";
import { KILOBYTE } from "@/lib/model/sizes";
import { pace } from "../pace";
import { checkEntryCount } from "../tree/entry-list";
import { checkUnpackedSize, damagedArchiveError } from "./archive-errors";
import { formatOf, peek } from "./sniff";

export interface TarHeader {
  path: string;
  type: "file" | "folder" | "symlink" | "hardlink" | "special";
  size: number;
  executable: boolean;
  target: string;
  modifiedAt?: Date;
}

/** Returns what to do with the entry's content, or null to let it stream past. */
type TarVisitor = (header: TarHeader) => ((bytes: Uint8Array) => void) | null;

const TYPES: Partial<Record<ReadEntry["type"], TarHeader["type"]>> = {
  File: "file",
  OldFile: "file",
  ContiguousFile: "file",
  Directory: "folder",
  SymbolicLink: "symlink",
  Link: "hardlink",
};
const CHUNK_BYTES = 128 * KILOBYTE;
const MAX_EXTENDED_HEADER_BYTES = 64 * KILOBYTE;

/** The tar library would inflate on the event loop; Node's own stream does it in the thread pool. */
async function* unpacked(stream: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { head, whole } = await peek(stream);
  let packedBytes = 0;
  let unpackedBytes = 0;
  let sourceError: unknown;
  async function* counted(): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of whole) {
        packedBytes += chunk.length;
        yield chunk;
      }
    } catch (error) {
      throw (sourceError = error);
    }
  }
  const isGzip = formatOf(head) === "gzip";
  const output = isGzip ? pipeline(counted(), createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) : counted();
  try {
    for await (const chunk of output as AsyncIterable<Uint8Array>) {
      checkUnpackedSize((unpackedBytes += chunk.length), packedBytes);
      yield chunk;
    }
  } catch (error) {
    const isZlibError = error instanceof Error && "errno" in error && error !== sourceError;
    throw isZlibError ? damagedArchiveError("it is cut short or damaged") : error;
  }
}

function readEntry(entry: ReadEntry, visit: TarVisitor): void {
  const { path, size, mode = 0, linkpath = "" } = entry;
  checkUnpackedSize(size, Infinity);
  const type = TYPES[entry.type] ?? "special";
  const take = visit({ path, size, type, executable: (mode & 0o111) !== 0, target: linkpath, modifiedAt: entry.mtime });
  if (!take) return void entry.resume();
  const bytes = new Uint8Array(size);
  let offset = 0;
  entry.on("end", () => take(bytes));
  entry.on("data", (chunk: Buffer) => {
    bytes.set(chunk, offset);
    offset += chunk.length;
  });
}

/** Walks a tar or tar.gz as it arrives. Returns the commit that `git archive` records at its start, if any. */
export async function walkTar(stream: AsyncIterable<Uint8Array>, visit: TarVisitor): Promise<string | undefined> {
  const { head, whole } = await peek(unpacked(stream));
  if (formatOf(head) !== "tar") throw damagedArchiveError("it does not hold a tar file");

  let commit: string | undefined;
  let hasEnded = false;
  let entries = 0;
  let pathCharacters = 0;
  const fail = (cause: string): never => {
    throw damagedArchiveError(cause);
  };
  // Every entry flows at once, so the parser calls these during `write` and their errors come out of it.
  const parser = new Parser({ zstd: false, brotli: false, maxMetaEntrySize: MAX_EXTENDED_HEADER_BYTES });
  parser.on("warn", () => fail("it is cut short or damaged"));
  parser.on("ignoredEntry", () => fail("it holds a kind of entry that skills do not use"));
  parser.on("eof", () => (hasEnded = true));
  parser.on("meta", (text: string) => {
    if (entries === 0) commit ??= /(?:^|\n)\d+ comment=([\da-f]{40})\n/.exec(text)?.[1];
  });
  parser.on("entry", (entry: ReadEntry) => {
    checkEntryCount(++entries, (pathCharacters += entry.path.length + (entry.linkpath?.length ?? 0)));
    readEntry(entry, visit);
  });

  for await (const chunk of whole) {
    // The padding after the end is still read, for the checksum and the digest, but the parser would hoard it.
    if (!hasEnded) parser.write(Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length));
    await pace();
  }
  parser.end();
  // A tar that is cut between two entries has no other sign of it, and the files after the cut would go unscanned.
  if (!hasEnded) fail("it is cut short, since the blocks that end a tar file are missing");
  return commit;
}
