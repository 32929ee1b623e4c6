import { codeUnitsOf } from "@/lib/skill/code-units";
import { lineCounter } from "./lines";

/** Letters, digits, and one symbol for everything else. */
const ALPHABET = 37;
const SEPARATOR = 0;
const MAX_GROUPS = 31;

const SYMBOLS = new Uint8Array(128);
for (let code = 0; code < 128; code++) {
  const digit = parseInt(String.fromCharCode(code), 36);
  if (!Number.isNaN(digit)) SYMBOLS[code] = digit + 1;
}

const symbolOf = (code: number): number => (code < 128 ? (SYMBOLS[code] as number) : SEPARATOR);
const isAscii = (keyword: string): boolean => /^[ -~]+$/.test(keyword);

/** For each line (from 0) that holds a keyword, a bit for each group that has one there. */
export type KeywordSearch = (text: string) => Map<number, number>;

/**
 * The one pass over all text that decides which lines the costlier patterns ever see. A keyword matches at the start
 * of a word, in any case; `_` in it stands for any run of spaces or punctuation, so `rm_` is the whole word.
 */
export function createKeywordSearch(groups: string[]): KeywordSearch {
  if (groups.length > MAX_GROUPS) throw new RangeError(`A keyword search holds ${MAX_GROUPS} groups at most.`);
  const size = groups.reduce((length, group) => length + group.length, 1);
  const next = new Uint16Array(size * ALPHABET);
  const bits = new Int32Array(size);
  let states = 1;
  groups.forEach((group, index) => {
    for (const keyword of group.split(" ").filter(isAscii)) {
      let state = 0;
      for (const character of keyword) state = next[state * ALPHABET + symbolOf(character.charCodeAt(0))] ||= states++;
      bits[state] = (bits[state] as number) | (1 << index);
    }
  });

  // Chinese, Japanese and Korean have no spaces to find a word's start by.
  const unspaced = new Map(
    groups.flatMap((group, index) =>
      group
        .split(" ")
        .flatMap((keyword): [string, number][] => (keyword && !isAscii(keyword) ? [[keyword, 1 << index]] : [])),
    ),
  );
  const unspacedPattern = new RegExp([...unspaced.keys()].join("|") || "(?!)", "g");

  return (text) => {
    const found = new Map<number, number>();
    const units = codeUnitsOf(text);
    const { length } = units;
    let row = 0;
    for (let start = 0; start < length;) {
      const code = units[start] as number;
      if (symbolOf(code) === SEPARATOR) {
        if (code === 10) row++;
        start++;
        continue;
      }
      let matched = 0;
      for (let state = 0, index = start, last = 1; index <= length; index++) {
        const symbol = index < length ? symbolOf(units[index] as number) : SEPARATOR;
        if (symbol === SEPARATOR && last === SEPARATOR) continue;
        last = symbol;
        state = next[state * ALPHABET + symbol] as number;
        if (state === 0) break;
        matched |= bits[state] as number;
      }
      if (matched !== 0) found.set(row, (found.get(row) ?? 0) | matched);
      do start++;
      while (start < length && symbolOf(units[start] as number) !== SEPARATOR);
    }
    const matches = [...text.matchAll(unspacedPattern)];
    const lineAt = lineCounter(text);
    for (const { 0: keyword, index } of matches)
      found.set(lineAt(index) - 1, (found.get(lineAt(index) - 1) ?? 0) | (unspaced.get(keyword) ?? 0));
    return matches.length === 0 ? found : new Map([...found].sort(([left], [right]) => left - right));
  };
}
