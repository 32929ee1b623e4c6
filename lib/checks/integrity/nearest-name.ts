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

/** The file that a missing path most likely means: one with another extension, or a name a few letters away. */
export function nearestFile(path: string, paths: string[]): string | undefined {
  const stemOf = (each: string): string => each.replace(/\.[^./]+$/, "");
  return paths.find((each) => stemOf(each) === stemOf(path)) ?? nearestName(path, paths);
}
