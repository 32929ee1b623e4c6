import { diffWords } from "diff";
import type { WordChange } from "@/lib/model/benchmark";

/** Diffing takes time in the square of the number of edits, and past this many nobody reads it word by word. */
const MAX_EDITS = 600;

export function wordDiff(before: string, after: string): WordChange[] {
  const changes = diffWords(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  return changes.map(({ value, added, removed }) => ({
    kind: added ? "added" : removed ? "removed" : "same",
    text: value,
  }));
}
