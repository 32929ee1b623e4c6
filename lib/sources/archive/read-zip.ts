import { promisify } from "node:util";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type Options, type ZipFile } from "yauzl";
import { isSkillbentoError } from "@/lib/model/errors";
import { addEntry, checkEntryCount } from "../tree/entry-list";
import type { TreeEntry } from "../tree/file-tree";
import { safePath } from "../tree/paths";
import { checkUnpackedSize, damagedArchiveError } from "./archive-errors";
import { BYTES_PER_ENTRY, type Archive } from "./read-tar";

const FILE_TYPE_BITS = 0o170000;
const SYMLINK = 0o120000;
const UTF_8_NAME = 0x800;
const MADE_ON_UNIX = 3;
const LONGEST_LINK_TARGET = 4_096;

const openZip = promisify<Buffer, Options, ZipFile>(yauzl.fromBuffer);

function asDamage(error: unknown): never {
  throw isSkillbentoError(error) ? error : damagedArchiveError("it is cut short or damaged");
}

function nextEntry(zip: ZipFile): Promise<Entry | null> {
  return new Promise((resolve, reject) => {
    zip.removeAllListeners();
    zip.once("entry", resolve).once("error", reject);
    zip.once("end", () => resolve(null));
    zip.readEntry();
  });
}

/** yauzl stops a stream that outgrows its declared size, but leaves the checksum to us. */
async function inflate(zip: ZipFile, entry: Entry): Promise<Uint8Array> {
  if (entry.isEncrypted()) throw damagedArchiveError("it is protected by a password");
  const stream = await promisify(zip.openReadStream.bind(zip))(entry);
  const bytes = new Uint8Array(entry.uncompressedSize);
  let offset = 0;
  let checksum = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    bytes.set(chunk, offset);
    offset += chunk.length;
    checksum = crc32(chunk, checksum);
  }
  if (checksum !== entry.crc32) throw damagedArchiveError("a file in it fails its checksum");
  return bytes;
}

/** An entry made on Unix, as Finder's are, never has its name in the DOS code page that the format assumes. */
function nameOf({ generalPurposeBitFlag, versionMadeBy, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (versionMadeBy >> 8 === MADE_ON_UNIX ? UTF_8_NAME : 0);
  return yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false).normalize("NFC");
}

async function listEntries(bytes: Uint8Array): Promise<Map<string, TreeEntry>> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const zip = await openZip(buffer, { lazyEntries: true, decodeStrings: false });
  checkEntryCount(zip.entryCount);
  const entries = new Map<string, TreeEntry>();
  let unpacked = 0;
  for (;;) {
    const entry = await nextEntry(zip);
    if (!entry) return entries;
    const name = nameOf(entry);
    const path = safePath(name);
    if (name.endsWith("/") || path === "") continue;
    const size = entry.uncompressedSize;
    checkUnpackedSize((unpacked += size), bytes.length);
    const mode = entry.externalFileAttributes >>> 16;
    if ((mode & FILE_TYPE_BITS) === SYMLINK && size <= LONGEST_LINK_TARGET) {
      addEntry(entries, path, { kind: "symlink", target: Buffer.from(await inflate(zip, entry)).toString() });
    } else {
      const read = (): Promise<Uint8Array> => inflate(zip, entry).catch(asDamage);
      // A zip that was made on Windows has no modes.
      const executable = mode === 0 ? undefined : (mode & 0o111) !== 0;
      addEntry(entries, path, { kind: "file", size, executable, read });
    }
  }
}

/** Lists a zip. A file is inflated only when it is read, and is not kept. */
export async function readZip(bytes: Uint8Array): Promise<Archive> {
  const entries = await listEntries(bytes).catch(asDamage);
  return { entries, weight: bytes.length + entries.size * BYTES_PER_ENTRY };
}
