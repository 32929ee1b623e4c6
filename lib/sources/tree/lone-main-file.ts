import type { Note } from "../source";
import { fileOf, type TreeEntry } from "./file-tree";
import { joinPath } from "./paths";

export const ONLY_MAIN_FILE: Note = {
  code: "skill-md-only",
  message:
    "Only SKILL.md could be fetched. Any other files of the skill were not seen, so check again later or upload it.",
};

/** A skill whose other files, if it has any, could not be listed. The stand-in for them keeps its scan incomplete. */
export function loneMainFile(bytes: Uint8Array, folder = ""): Map<string, TreeEntry> {
  return new Map<string, TreeEntry>([
    [joinPath(folder, "SKILL.md"), fileOf(bytes)],
    [joinPath(folder, "(any other files)"), { kind: "absent", reason: "not-downloaded" }],
  ]);
}
