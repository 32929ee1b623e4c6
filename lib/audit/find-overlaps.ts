import type { CollectionRow, EvaluatedRow, Overlap } from "@/lib/model/collection";
import { isEvaluated, referenceTo } from "./collection-row";
import { groupBy, installedName } from "./find-duplicates";
import { cosine, profileSkills, sharedWords, type Profile } from "./skill-profiles";

const MIN_SIMILARITY = 0.4;
const MIN_SHARED_WORDS = 2;
const WORDS_SHOWN = 8;
/** Each skill is paired through its weightiest words, with the last few skills that used each: the work stays linear. */
const KEY_WORDS = 12;
const SKILLS_PER_WORD = 24;
/** Keeps one family of look-alikes from filling the list. */
const PAIRS_PER_SKILL = 3;
export const MAX_OVERLAPS = 200;

interface Pair {
  first: Profile<EvaluatedRow>;
  second: Profile<EvaluatedRow>;
  similarity: number;
}

/**
 * Pairs whose descriptions compete for the same requests, closest first. Skills of one name are duplicates, not
 * overlaps, and a skill that only the user can invoke competes for nothing.
 */
export function findOverlaps(rows: CollectionRow[]): Overlap[] {
  const routed = rows.filter(isEvaluated).filter(({ digest }) => digest.autoInvoked && digest.description !== "");
  const distinct = [...groupBy(routed, (row) => installedName(row.name)).values()].map(([first]) => first);
  const profiles = profileSkills(distinct, (row) => ({ name: row.name, description: row.digest.description }));
  const timesShown = new Map<Profile<EvaluatedRow>, number>();
  const overlaps: Overlap[] = [];
  for (const { first, second, similarity } of similarPairs(profiles).sort((a, b) => b.similarity - a.similarity)) {
    if (overlaps.length === MAX_OVERLAPS) break;
    if ([first, second].every((profile) => (timesShown.get(profile) ?? 0) >= PAIRS_PER_SKILL)) continue;
    const words = sharedWords(first, second);
    if (words.length < MIN_SHARED_WORDS || areToldApart(first, second)) continue;
    for (const profile of [first, second]) timesShown.set(profile, (timesShown.get(profile) ?? 0) + 1);
    overlaps.push({
      skills: [referenceTo(first.skill), referenceTo(second.skill)],
      similarity: Math.round(similarity * 100) / 100,
      words: words.slice(0, WORDS_SHOWN),
    });
  }
  return overlaps;
}

function similarPairs(profiles: Profile<EvaluatedRow>[]): Pair[] {
  const usersOf = new Map<string, Profile<EvaluatedRow>[]>();
  const pairs: Pair[] = [];
  for (const second of profiles) {
    const candidates = new Set<Profile<EvaluatedRow>>();
    for (const stem of second.sharedStems.slice(0, KEY_WORDS)) {
      const users = usersOf.get(stem) ?? [];
      for (const user of users) candidates.add(user);
      usersOf.set(stem, [...users.slice(1 - SKILLS_PER_WORD), second]);
    }
    for (const first of candidates) {
      const similarity = cosine(first, second);
      if (similarity >= MIN_SIMILARITY) pairs.push({ first, second, similarity });
    }
  }
  return pairs;
}

/** Siblings written from one template share most words, yet a request names the product, and so picks one. */
function areToldApart(first: Profile<unknown>, second: Profile<unknown>): boolean {
  const hasOwnSubject = (one: Profile<unknown>, other: Profile<unknown>): boolean =>
    one.subjects.some((stem) => !other.weights.has(stem));
  return hasOwnSubject(first, second) && hasOwnSubject(second, first);
}
