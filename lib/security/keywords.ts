import { codeUnitsOf } from "@/lib/skill/code-units";
import { ALPHABET, BEFORE_A_WORD, buildAutomaton, SYMBOLS, type KeywordAutomaton } from "./keyword-automaton";

const MAX_GROUPS = 31;
const LINE_FEED = 10;

/** For each line (from 0) on which a keyword ends, a bit for each group that has one there. */
export type KeywordSearch = (text: string) => Map<number, number>;

/** One lookup for each character and next to no branches, since every character of every file passes through here. */
function runOver(units: Uint16Array, { next, bits }: KeywordAutomaton): Map<number, number> {
  const found = new Map<number, number>();
  const symbols = SYMBOLS;
  const width = ALPHABET;
  let state = BEFORE_A_WORD;
  let matched = 0;
  let row = 0;
  for (let index = 0, { length } = units; index <= length; index++) {
    const code = index < length ? (units[index] as number) : LINE_FEED;
    state = next[state * width + (symbols[code] as number)] as number;
    matched |= bits[state] as number;
    if (code !== LINE_FEED) continue;
    if (matched !== 0) found.set(row, matched);
    matched = 0;
    row++;
  }
  return found;
}

/**
 * The one pass over all text that decides which lines the costlier patterns ever see. A keyword is ASCII, and matches
 * at the start of a word, in any case; `_` in it stands for any run of spaces or punctuation, so `rm_` is the whole word.
 */
export function createKeywordSearch(groups: string[]): KeywordSearch {
  if (groups.length > MAX_GROUPS) throw new RangeError(`A keyword search holds ${MAX_GROUPS} groups at most.`);
  const automaton = buildAutomaton(groups.map((group) => group.split(" ").filter(Boolean)));
  return (text) => runOver(codeUnitsOf(text), automaton);
}
