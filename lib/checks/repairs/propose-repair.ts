import type { Repair } from "@/lib/model/gates";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { applyChanges } from "./apply-changes";
import { textDiff } from "./file-diff";
import { frontmatterMends } from "./frontmatter-mends";
import { isUtf8 } from "node:buffer";

/** The frontmatter's repairs as one diff, for a report. Null when there are none, or a text patch cannot express them. */
export function proposeRepair(skill: ParsedSkill): Repair | null {
  const { saved, mainFile } = skill;
  if (!isUtf8(mainFile.bytes) || saved.lineEnding === "cr") return null;
  const mends = frontmatterMends(skill);
  const changes = [
    ...(saved.hasByteOrderMark ? ["Remove the byte order mark"] : []),
    ...mends.map(({ title }) => title),
  ];
  if (changes.length === 0) return null;
  const repaired = applyChanges(mainFile, [
    { kind: "encoding" },
    { kind: "edit", edits: mends.map(({ edit }) => edit) },
  ]);
  const diff = textDiff(mainFile, repaired);
  return diff === null ? null : { changes, diff };
}
