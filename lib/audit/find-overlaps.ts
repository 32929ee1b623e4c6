import type { CollectionRow, Overlap } from "@/lib/model/collection";
import { isEvaluated, referenceTo } from "./collection-row";
import { installedName, principalSkills } from "./find-duplicates";
import { cosine, profileSkills, sharedWords, type DescribedSkill, type Profile } from "./skill-profiles";
import { withoutPauses, type Steps } from "./steps";

const MIN_SIMILARITY = 0.4;
/** Asked of a pair whose likeness rests on few words, or whose authors have already drawn a line between them. */
const CLEAR_SIMILARITY = 0.6;
const FEW_WORDS = 3;
/** A subject that weighs less than this share of its weight in its own skill is only mentioned in passing. */
const PASSING_MENTION = 0.5;
const WORDS_SHOWN = 6;
/** Each skill is paired through its weightiest words, with the last few skills that used each: the work stays linear. */
const KEY_WORDS = 12;
const SKILLS_PER_WORD = 24;
/** Keeps one family of look-alikes from filling the list. */
const PAIRS_PER_SKILL = 3;
export const MAX_OVERLAPS = 200;

interface Pair<Skill> {
  first: Profile<Skill>;
  second: Profile<Skill>;
  similarity: number;
}

/**
 * Pairs whose descriptions compete for the same requests, closest first. Skills of one name are duplicates, not
 * overlaps, and a skill that only the user can invoke competes for nothing.
 */
export function findOverlaps(rows: CollectionRow[]): Overlap[] {
  return withoutPauses(findOverlapsInSteps(rows));
}

export function* findOverlapsInSteps(rows: CollectionRow[]): Steps<Overlap[]> {
  const routed = rows.filter(isEvaluated).filter(({ digest }) => digest.autoInvoked && digest.description !== "");
  const profiles = yield* profileSkills(principalSkills(routed));
  const pairs = yield* similarPairs(profiles, MIN_SIMILARITY);
  const timesShown = new Map<Profile, number>();
  const overlaps: Overlap[] = [];
  for (const { first, second, similarity } of pairs.sort((a, b) => b.similarity - a.similarity)) {
    if (overlaps.length === MAX_OVERLAPS) break;
    if ([first, second].some((profile) => (timesShown.get(profile) ?? 0) >= PAIRS_PER_SKILL)) continue;
    yield;
    const words = sharedWords(first, second);
    const isDoubtful = words.length <= FEW_WORDS || handsOff(first, second) || handsOff(second, first);
    if (areToldApart(first, second) || (isDoubtful && similarity < CLEAR_SIMILARITY)) continue;
    for (const profile of [first, second]) timesShown.set(profile, (timesShown.get(profile) ?? 0) + 1);
    overlaps.push({
      skills: [referenceTo(first.skill), referenceTo(second.skill)],
      similarity: Math.round(similarity * 100) / 100,
      words: words.slice(0, WORDS_SHOWN),
    });
  }
  return overlaps;
}

export function* similarPairs<Skill extends DescribedSkill>(
  profiles: Profile<Skill>[],
  least: number,
): Steps<Pair<Skill>[]> {
  const usersOf = new Map<string, Profile<Skill>[]>();
  const pairs: Pair<Skill>[] = [];
  for (const second of profiles) {
    const candidates = new Set<Profile<Skill>>();
    for (const stem of second.sharedStems.slice(0, KEY_WORDS)) {
      const users = usersOf.get(stem) ?? [];
      for (const user of users) candidates.add(user);
      usersOf.set(stem, [...users.slice(1 - SKILLS_PER_WORD), second]);
    }
    for (const first of candidates) {
      const similarity = cosine(first, second);
      if (similarity >= least) pairs.push({ first, second, similarity });
    }
    yield;
  }
  return pairs;
}

/** Siblings written from one template share most words, yet a request names the product, and so picks one. */
export function areToldApart(first: Profile, second: Profile): boolean {
  const hasOwnSubject = (one: Profile, other: Profile): boolean =>
    one.subjects.some((stem) => (other.weights.get(stem) ?? 0) < PASSING_MENTION * (one.weights.get(stem) ?? 0));
  return hasOwnSubject(first, second) && hasOwnSubject(second, first);
}

function handsOff(from: Profile, to: Profile): boolean {
  return from.handsOffTo.includes(installedName(to.skill.name));
}
