import type { Reading } from "./reading";
import { sumOf } from "./scale";
import { weighStatements, type WeighedStatement } from "./substance";
import type { Rarity } from "./terms";

/** A reading whose statements have been weighed. */
export interface Subject extends Reading {
  statements: WeighedStatement[];
  /** Words of prose, not counting copies and padding. */
  words: number;
  rarityOf: Rarity;
}

/** The list of everyday words is English. A word of another language gets the rarity of the average English term. */
const UNKNOWN_RARITY = 0.3;

export function weighSkill(reading: Reading, everydayStems: ReadonlySet<string>): Subject {
  const unlisted = reading.language.depth === "words" ? 1 : UNKNOWN_RARITY;
  const rarityOf: Rarity = (stem) => {
    if (everydayStems.has(stem)) return 0;
    // Latin letters within Chinese or Russian prose nearly always name a tool or an interface.
    return !reading.language.usesLatinScript && stem.charCodeAt(0) < 0x80 ? 1 : unlisted;
  };
  const statements = weighStatements(reading, rarityOf);
  return { ...reading, statements, rarityOf, words: sumOf(statements, ({ credit, words }) => credit * words.length) };
}
