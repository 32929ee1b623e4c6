import { createKeywordSearch, type KeywordSearch } from "./keywords";
import { lineCounter } from "./lines";
import { createGate } from "./meaning/gate";
import { prepared } from "./meaning/wordings";
import { CODE_KEYWORDS } from "./readers/reading";
import { SECURITY_RULES } from "./rules";

/** The readers' own groups of keywords come first, then one for each rule with set phrases. */
export const PROSE_RULES = SECURITY_RULES.filter((rule) => rule.inProse).map((rule, index) => ({
  rule,
  bit: 1 << (CODE_KEYWORDS.length + index),
}));
/** The line's words may bear out a sign. */
export const MEANING_BIT = 1 << (CODE_KEYWORDS.length + PROSE_RULES.length);

export const WORDINGS = SECURITY_RULES.flatMap((rule) =>
  (rule.inWords ?? []).map((wording) => ({ rule, wording: prepared(wording) })),
);

export const search = createKeywordSearch([
  ...CODE_KEYWORDS,
  ...PROSE_RULES.map(({ rule }) => rule.inProse?.keywords ?? ""),
]);
const gate = createGate(WORDINGS.flatMap(({ wording }) => wording.signs));

/** The lines with a keyword, and also those with a rule's marker or with the words of a sign. */
export const searchProse: KeywordSearch = (text) => {
  const found = search(text);
  const known = found.size;
  const add = (row: number, bit: number): void => void found.set(row, (found.get(row) ?? 0) | bit);
  for (const row of gate(text)) add(row, MEANING_BIT);
  for (const { rule, bit } of PROSE_RULES) {
    const marker = rule.inProse?.marker;
    if (marker === undefined) continue;
    const lineAt = lineCounter(text);
    for (let index = text.indexOf(marker); index !== -1; index = text.indexOf(marker, index + 1))
      add(lineAt(index) - 1, bit);
  }
  return found.size === known ? found : new Map([...found].sort(([left], [right]) => left - right));
};
