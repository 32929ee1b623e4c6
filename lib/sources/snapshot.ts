import type { FoundSkill, Origin, SkillListing } from "@/lib/model/package";
import type { Candidate, Selection } from "./discovery/candidates";
import { HEADER_BYTES, mainFileOf } from "./discovery/skill-header";
import type { Note } from "./source";
import type { FileTree, TreeEntry } from "./tree/file-tree";
import { packSkill, type PackOptions } from "./tree/pack-skill";
import { baseName } from "./tree/paths";

export interface Supplement {
  entries: Map<string, TreeEntry>;
  notes: Note[];
}

/** A source's files at one revision. */
export interface Snapshot {
  tree: FileTree;
  origin: Origin;
  /** The name of the folder that was taken off the tree's root, if it was a real one. */
  rootName?: string | null;
  /** The memory that the tree holds, where that can be much. */
  weight?: number;
  /** The parts of the origin that differ from skill to skill. */
  originOf?(candidate: Candidate): Partial<Origin>;
  /** Looks for files of one skill that the tree may lack. */
  supplement?(folder: string): Promise<Supplement>;
}

/** Hosts name an archive's top folder after the repository and revision. That says nothing about the skill's folder. */
const GENERATED_FOLDER = /^package$|-(?:main|master|HEAD|[\da-f]{7,40}|v?\d+(?:\.\d+)+)$/;

function folderNameOf(snapshot: Snapshot, folder: string): string | null {
  const name = folder ? baseName(folder) : (snapshot.rootName ?? null);
  const isPacked = snapshot.origin.kind === "upload" || snapshot.origin.kind === "local" || folder === "";
  return isPacked && !folder.includes("/") && GENERATED_FOLDER.test(name ?? "") ? null : name;
}

export function listingOf(
  snapshot: Snapshot,
  selection: Selection,
  options: Pick<PackOptions, "leaveOut" | "signal"> = {},
): SkillListing {
  const origin = { ...snapshot.origin, notes: [...snapshot.origin.notes, ...selection.notes] };
  const skills = selection.candidates.map((candidate): FoundSkill => {
    const { folder, name } = candidate;
    return {
      name,
      path: folder,
      readOpening: async () => (await mainFileOf(snapshot.tree, folder)).subarray(0, HEADER_BYTES),
      async load() {
        const supplement = await snapshot.supplement?.(folder);
        const packing = { ...options, folderName: folderNameOf(snapshot, folder), extra: supplement?.entries };
        const packed = await packSkill(snapshot.tree, folder, packing);
        const notes = [...origin.notes, ...candidate.notes, ...(supplement?.notes ?? []), ...packed.notes];
        return {
          ...packed.content,
          path: folder,
          origin: { ...origin, ...snapshot.originOf?.(candidate), notes },
        };
      },
    };
  });
  return { origin, skills };
}
