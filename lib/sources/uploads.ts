import type { Origin, PackageFile, SkillListing } from "@/lib/model/package";
import { damagedArchiveError } from "./archive/archive-errors";
import { openArchive } from "./archive/open-archive";
import { formatOf } from "./archive/sniff";
import { wholeTree } from "./discovery/candidates";
import { noSkillError } from "./discovery/discovery-errors";
import { pace } from "./pace";
import { ARCHIVE_NAME } from "./parse/segments";
import { startsLikeSkill } from "./pasted-skill";
import { pluginsIn } from "./plugin-search/find-plugins";
import { checkMainFileSize } from "./skill-limits";
import { listingOf } from "./snapshot";
import { renamedFileNote } from "./source";
import { addEntry, checkEntryCount } from "./tree/entry-list";
import { fileOf, FileTree, type TreeEntry } from "./tree/file-tree";
import { baseName, isMainFile, safePath } from "./tree/paths";

export function unlistedOrigin(kind: Origin["kind"], label: string): Origin {
  return { kind, label, isDefaultHead: false, notes: [] };
}

async function everySkillIn(entries: Map<string, TreeEntry>, origin: Origin): Promise<SkillListing> {
  const tree = new FileTree(entries);
  const candidates = await wholeTree(tree, "");
  const listing = listingOf({ tree, origin }, { candidates, notes: [] });
  const plugins = await pluginsIn(tree, "", listing.skills);
  if (candidates.length + plugins.length === 0) throw noSkillError("these files", [...entries.keys()]);
  return { ...listing, plugins };
}

export function findInLoneFile(bytes: Uint8Array, origin: Origin): Promise<SkillListing> {
  checkMainFileSize(bytes.length);
  return everySkillIn(new Map([["SKILL.md", fileOf(bytes)]]), origin);
}

/** A zip, .skill, tar or tar.gz; or a SKILL.md that was sent in an archive's place. */
export async function findInArchive(bytes: Uint8Array, origin: Origin): Promise<SkillListing> {
  if (formatOf(bytes) !== "other") return everySkillIn((await openArchive(bytes)).entries, origin);
  if (startsLikeSkill(bytes)) return findInLoneFile(bytes, origin);
  throw damagedArchiveError(bytes.length === 0 ? "it is empty" : "it is not a zip, .skill, tar or tar.gz file");
}

/** One file is a SKILL.md whatever it is called, as browsers save it as "SKILL (1).md" and the like. */
export function findInOneFile(name: string, bytes: Uint8Array, origin: Origin): Promise<SkillListing> {
  if (formatOf(bytes) !== "other" || ARCHIVE_NAME.test(name)) return findInArchive(bytes, origin);
  const isCalledSkill = /^skills?\b.*\.(?:md|markdown|txt)$/i.test(baseName(name));
  if (!isCalledSkill && !startsLikeSkill(bytes)) throw noSkillError("these files");
  return findInLoneFile(bytes, { ...origin, notes: [...origin.notes, renamedFileNote(baseName(name))] });
}

export async function findInFiles(files: PackageFile[]): Promise<SkillListing> {
  checkEntryCount(files.length);
  const origin = unlistedOrigin("upload", "Uploaded files");
  const entries = new Map<string, TreeEntry>();
  for (const file of files) {
    const path = safePath(file.path.replaceAll("\\", "/").normalize("NFC"));
    if (files.length === 1 && !isMainFile(path)) return findInOneFile(path, file.bytes, origin);
    if (path !== "") addEntry(entries, path, fileOf(file.bytes, file.executable));
    await pace();
  }
  return everySkillIn(entries, origin);
}
