/** Letters, digits, and one symbol for everything else. */
export const ALPHABET = 37;
const SEPARATOR = 0;
const WITHIN_A_WORD = 0;
export const BEFORE_A_WORD = 1;

/** By UTF-16 unit. */
export const SYMBOLS = new Uint8Array(2 ** 16);
for (let code = 0; code < 128; code++) {
  const digit = parseInt(String.fromCharCode(code), 36);
  if (!Number.isNaN(digit)) SYMBOLS[code] = digit + 1;
}

export interface KeywordAutomaton {
  /** The state after a symbol, at `state * ALPHABET + symbol`. */
  next: Uint16Array;
  /** For each state, a bit for each group with a keyword that ends there. */
  bits: Int32Array;
}

/** An Aho-Corasick automaton whose keywords match only at the start of a word, and take a run of separators as one. */
export function buildAutomaton(groups: string[][]): KeywordAutomaton {
  const keywords = groups.flat();
  // A state for each character, and at most one more for each separator.
  const size = keywords.reduce((states, keyword) => states + keyword.length + keyword.split(/[\W_]/).length - 1, 2);
  if (size > 2 ** 16) throw new RangeError("There are too many keywords for one search.");
  const next = new Uint16Array(size * ALPHABET);
  const bits = new Int32Array(size);
  const branches: number[][] = [];
  let states = 2;
  groups.forEach((group, index) => {
    for (const keyword of group) {
      let state = BEFORE_A_WORD;
      for (let position = 0; position < keyword.length; position++) {
        const symbol = SYMBOLS[keyword.charCodeAt(position)] as number;
        if (next[state * ALPHABET + symbol] === 0) (branches[state] ??= []).push(symbol);
        state = next[state * ALPHABET + symbol] ||= states++;
      }
      bits[state] = (bits[state] as number) | (1 << index);
    }
  });

  const copyRow = (from: number, to: number): unknown =>
    next.copyWithin(to * ALPHABET, from * ALPHABET, (from + 1) * ALPHABET);
  next[WITHIN_A_WORD * ALPHABET + SEPARATOR] = BEFORE_A_WORD;
  const queue = [{ state: BEFORE_A_WORD, fallback: WITHIN_A_WORD, isGap: true }];
  for (const { state, fallback, isGap } of queue) {
    const symbols = branches[state] ?? [];
    const children = symbols.map((symbol) => next[state * ALPHABET + symbol] as number);
    copyRow(fallback, state);
    bits[state] = (bits[state] as number) | (bits[fallback] as number);
    symbols.forEach((symbol, index) => {
      const child = children[index] as number;
      queue.push({ state: child, fallback: next[state * ALPHABET + symbol] as number, isGap: symbol === SEPARATOR });
      next[state * ALPHABET + symbol] = child;
    });
    if (!isGap) continue;
    // The rest of a gap may run over lines, where a keyword that ended at its start must not be reported again.
    const restOfGap = bits[state] === 0 ? state : states++;
    next[state * ALPHABET + SEPARATOR] = restOfGap;
    copyRow(state, restOfGap);
  }
  return { next, bits };
}
