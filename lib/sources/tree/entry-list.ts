import { SkillbentoError } from "@/lib/model/errors";
import { limitError } from "../skill-limits";
import { quoted } from "../source";
import type { TreeEntry } from "./file-tree";

/** Twice what GitHub will list, and about 100 MB of bookkeeping at worst. */
const MAX_ENTRIES = 200_000;
const MAX_TOTAL_PATH_CHARACTERS = 24_000_000;

export function checkEntryCount(entries: number, pathCharacters = 0): void {
  if (entries <= MAX_ENTRIES && pathCharacters <= MAX_TOTAL_PATH_CHARACTERS) return;
  const message = `The archive is over the limit of ${MAX_ENTRIES.toLocaleString("en")} entries, or their names are too long. Upload the skill's own folder instead.`;
  throw limitError("too-many-files", message);
}

/** Programs disagree on which of two entries with one name wins, so a scan of either could miss what is installed. */
export function addEntry(entries: Map<string, TreeEntry>, path: string, entry: TreeEntry): void {
  if (entries.has(path)) {
    throw new SkillbentoError(
      "duplicate-path",
      422,
      `There are two files named ${quoted(path)}. Remove one and try again.`,
    );
  }
  entries.set(path, entry);
}
