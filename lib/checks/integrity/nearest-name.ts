import { distance } from "fastest-levenshtein";

/** The candidate that `name` is most likely a slip for, if any is close. */
export function nearestName(name: string, candidates: string[]): string | undefined {
  const allowed = Math.min(3, Math.floor(name.length / 5) + 1);
  return candidates
    .filter((candidate) => Math.abs(candidate.length - name.length) <= allowed)
    .map((candidate) => ({ candidate, edits: distance(name.toLowerCase(), candidate.toLowerCase()) }))
    .filter(({ edits }) => edits <= allowed)
    .sort((left, right) => left.edits - right.edits)[0]?.candidate;
}

/** Each search goes through every file, and a report shows only the first findings. */
const MAX_SEARCHES = 200;

/** Finds the file that a missing path most likely means: one with another extension, or a name a few letters away. */
export function createFileSuggester(paths: string[]): (path: string) => string | undefined {
  const stemOf = (each: string): string => each.replace(/\.[^./]+$/, "");
  const byStem = new Map(paths.map((path) => [stemOf(path), path]));
  let searches = 0;
  return (path) => byStem.get(stemOf(path)) ?? (searches++ < MAX_SEARCHES ? nearestName(path, paths) : undefined);
}
