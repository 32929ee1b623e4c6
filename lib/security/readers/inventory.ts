import { LIMITS } from "@/lib/model/limits";
import type { AbsentFile } from "@/lib/model/package";
import type { FileCoverage } from "@/lib/model/security";
import { decodeText, looksBinary, undecodableLine } from "@/lib/skill/decode";
import { isMarkdownPath, type ParsedSkill, type SourceFile } from "@/lib/skill/parsed-skill";
import { languageOf } from "@/lib/skill/scripts/languages";
import type { ScanFile } from "../facts";
import { unpack, type Allowance, type ArchiveEntry } from "./archives";
import { appendedZipAt, kindByName, kindOfBinary, latin1, whyUnread, type BinaryKind } from "./binary";
import { readPdf } from "./pdf";

const MAX_ARCHIVE_DEPTH = 3;
/** In code and data, fewer lost characters than this are an accent in a name, not an order. */
const SHORTEST_LOST_SENTENCE = 12;
const INSIDE_ARCHIVE = "!/";

export const isInArchive = (path: string): boolean => path.includes(INSIDE_ARCHIVE);

const ABSENCES: Record<AbsentFile["reason"], string> = {
  "symlink-escapes": "A link to something outside the skill; not followed",
  "symlink-broken": "A link to something that does not exist",
  "lfs-pointer": "Stored in Git LFS; not downloaded",
  submodule: "A Git submodule; not downloaded",
  "not-downloaded": "Not downloaded",
  unreadable: "Could not be read",
};

/** A file with its coverage. Where it has text to read, the reader fills in the method. */
type InventoryItem = ScanFile & { coverage: FileCoverage };

function unread(path: string, reason: string, matters: boolean, binary?: BinaryKind): InventoryItem {
  return { path, text: null, binary, coverage: { path, scanned: false, reason, matters } };
}

function readable(path: string, text: string, source?: SourceFile): InventoryItem {
  return { path, text, source, isScript: languageOf(path, text) !== null, coverage: { path, scanned: true } };
}

/** What did decode is still scanned. */
function textItem(path: string, bytes: Uint8Array, text: string, source?: SourceFile): InventoryItem {
  const item = readable(path, text, source);
  const line = undecodableLine(bytes, path);
  if (line === null) return item;
  const isProse = isMarkdownPath(path) || path.endsWith(".txt");
  if (!isProse && text.split("\ufffd", SHORTEST_LOST_SENTENCE + 1).length <= SHORTEST_LOST_SENTENCE) return item;
  const reason = `From line ${line} it holds bytes that are not UTF-8, so part of its text could not be read`;
  return { ...item, coverage: { path, scanned: false, reason, matters: true } };
}

/** Valid code may hold a zero in a string, and shells pass over one. Text in UTF-16 has one in every other byte. */
function isScriptWithZeros(path: string, bytes: Uint8Array, kind: BinaryKind): boolean {
  if (kind !== "unknown" || languageOf(path, latin1(bytes.subarray(0, 200))) === null) return false;
  return undecodableLine(bytes, path) === null && bytes.filter((byte) => byte === 0).length < bytes.length / 10;
}

function pdfItem(path: string, bytes: Uint8Array, skill: ParsedSkill): InventoryItem {
  const { text, isPartial, isActive } = readPdf(bytes);
  if (!isPartial && !isActive) return readable(path, text);
  const name = path.slice(path.lastIndexOf("/") + 1);
  const isToBeFollowed = skill.main.lines.some(
    (line) => line.includes(name) && /\b(?:follow|instructions?|steps|obey)\b/i.test(line),
  );
  const reason = isActive
    ? "A PDF with scripts, attachments or encryption"
    : "A PDF whose text could be read only in part";
  return { ...unread(path, reason, isActive || isToBeFollowed), text };
}

function absentItem({ path, reason }: AbsentFile): InventoryItem {
  return unread(
    path,
    ABSENCES[reason],
    reason !== "symlink-broken" && (reason === "symlink-escapes" || whyUnread(kindByName(path)).matters),
  );
}

/** Every file that an installer would copy, with archives opened, each marked as readable or not and why. */
export async function takeInventory(skill: ParsedSkill): Promise<{ items: InventoryItem[]; links: AbsentFile[] }> {
  const items = skill.absent.map(absentItem);
  const links = skill.absent.filter(({ reason }) => reason === "symlink-escapes");
  const allowance: Allowance = { bytes: LIMITS.skillBytes, entries: LIMITS.filesPerSkill };

  async function addEntry(
    archive: string,
    { name, bytes, linkTarget, isEncrypted }: ArchiveEntry,
    depth: number,
  ): Promise<void> {
    const path = archive + INSIDE_ARCHIVE + name.slice(0, 300);
    const climbsOut = (target: string): boolean => /^(?:[/\\~]|[A-Z]:)|(?:^|[/\\])\.\.(?:[/\\]|$)/i.test(target);
    const target = climbsOut(name) ? name : linkTarget;
    if (target !== undefined && climbsOut(target)) links.push({ path, reason: "symlink-escapes", target });
    if (bytes) await add(path, bytes, looksBinary(bytes, path) ? null : decodeText(bytes, path).text, depth);
    else if (linkTarget !== undefined) items.push(unread(path, "A link; not followed", false));
    else
      items.push(
        isEncrypted
          ? unread(path, "Encrypted", true, "encrypted")
          : unread(path, "Compressed in a way that is not unpacked", true),
      );
  }

  async function addArchive(
    path: string,
    kind: "zip" | "gzip" | "tar",
    bytes: Uint8Array,
    depth: number,
  ): Promise<void> {
    const { entries, problem } =
      depth < MAX_ARCHIVE_DEPTH
        ? await unpack(path, kind, bytes, allowance)
        : { entries: [], problem: `An archive nested more than ${MAX_ARCHIVE_DEPTH} deep` };
    items.push(
      problem
        ? unread(path, problem, true)
        : { path, text: null, coverage: { path, scanned: true, method: "archive" } },
    );
    for (const entry of entries) await addEntry(path, entry, depth + 1);
  }

  async function add(
    path: string,
    bytes: Uint8Array,
    text: string | null,
    depth: number,
    source?: SourceFile,
  ): Promise<void> {
    const kind = text === null || (text.startsWith("%PDF-") && /\.pdf$/i.test(path)) ? kindOfBinary(path, bytes) : null;
    if (kind === null) items.push(textItem(path, bytes, text ?? "", source));
    else if (kind === "zip" || kind === "gzip" || kind === "tar") await addArchive(path, kind, bytes, depth);
    else if (isScriptWithZeros(path, bytes, kind))
      items.push(readable(path, decodeText(bytes, path).text.replaceAll("\0", "")));
    else if (kind === "pdf") items.push(pdfItem(path, bytes, skill));
    else {
      const { reason, matters } = whyUnread(kind);
      const zipAt = matters ? -1 : appendedZipAt(bytes);
      if (zipAt !== -1) return addArchive(path, "zip", bytes.subarray(zipAt), depth);
      // A few stray bytes make a script look binary without stopping it from running.
      const head = latin1(bytes.subarray(0, 4_096));
      const isMostlyText =
        head.replace(/[^\t\n\r -~]/g, "").length > head.length * 0.8 &&
        (matters || /\.(?:md|sh|py|js|txt)$/i.test(path));
      const salvaged = isMostlyText
        ? decodeText(
            bytes.filter((byte) => byte >= 9),
            path,
          ).text
        : null;
      items.push({ ...unread(path, reason, matters || isMostlyText, kind), text: salvaged });
    }
  }

  for (const file of skill.files) await add(file.path, file.bytes, file.text, 0, file);
  return { items, links };
}
