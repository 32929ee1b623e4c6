import { MEANINGS } from "./lexicon";

/** A set of meanings, with a bit for each index into `MEANINGS`. */
export type MeaningSet = Int32Array;

export const SET_SIZE = Math.ceil(MEANINGS.length / 32);

/** `sets` may hold many sets end to end, and `at` is where one of them starts. */
export function addTo(sets: MeaningSet, at: number, meaning: number): void {
  sets[at + (meaning >> 5)] = (sets[at + (meaning >> 5)] as number) | (1 << meaning);
}

export const isIn = (sets: MeaningSet, at: number, meaning: number): boolean =>
  ((sets[at + (meaning >> 5)] as number) & (1 << meaning)) !== 0;

/** Whether the set has a meaning from each of the lists. This runs for every sentence, so it makes no closures. */
export function hasOneOfEach(sets: MeaningSet, at: number, lists: number[][]): boolean {
  for (let list = 0; list < lists.length; list++) {
    const choices = lists[list] as number[];
    let index = 0;
    while (index < choices.length && !isIn(sets, at, choices[index] as number)) index++;
    if (index === choices.length) return false;
  }
  return true;
}
