import type { Reading } from "./reading";
import type { Sample } from "./samples";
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

/** Code that only illustrates padding is padding too. */
function discountSamples(samples: Sample[], statements: WeighedStatement[]): Sample[] {
  const paddings = new Map<number, { sum: number; count: number }>();
  for (const { block, padding } of statements) {
    const { sum = 0, count = 0 } = paddings.get(block.section) ?? {};
    paddings.set(block.section, { sum: sum + padding, count: count + 1 });
  }
  return samples.map(({ block, kind, lines, newLines }) => {
    const { sum = 0, count = 1 } = paddings.get(block.section) ?? {};
    return { block, kind, lines, newLines: newLines * (1 - sum / count) };
  });
}

export function weighSkill(reading: Reading, everydayStems: ReadonlySet<string>): Subject {
  const unlisted = reading.language.depth === "words" ? 1 : UNKNOWN_RARITY;
  const rarityOf: Rarity = (stem) => {
    if (everydayStems.has(stem)) return 0;
    // Latin letters within Chinese or Russian prose nearly always name a tool or an interface.
    return !reading.language.usesLatinScript && stem.charCodeAt(0) < 0x80 ? 1 : unlisted;
  };
  const statements = weighStatements(reading, rarityOf);
  return {
    ...reading,
    statements,
    samples: discountSamples(reading.samples, statements),
    rarityOf,
    words: sumOf(statements, ({ credit, words }) => credit * words.length),
  };
}
