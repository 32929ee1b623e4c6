import type { SkillReading } from "./reading";
import type { Sample } from "./samples";
import { sumOf } from "./scale";
import { shapeOf, type Shape } from "./shape";
import type { VocabularyTerm } from "./terms";
import { weighStatements, type WeighedStatement } from "./substance";

/** A reading whose statements have been weighed. */
export interface Subject extends Omit<SkillReading, "statements"> {
  statements: WeighedStatement[];
  /** Words of prose, not counting copies and padding. */
  words: number;
  /** By term: 0 for a word that most skills use, 1 for one that belongs to a subject. */
  rarities: Float64Array;
  /** The statements that have any substance, clearest first. */
  substantial: WeighedStatement[];
  shape: Shape;
}

/** The list of everyday words is English. A word of another language gets the rarity of the average English term. */
const UNKNOWN_RARITY = 0.5;

/** Code that only illustrates padding is padding too. */
function discountSamples(samples: Sample[], statements: WeighedStatement[]): Sample[] {
  const paddings = new Map<number, { sum: number; count: number }>();
  for (const { block, padding } of statements) {
    const { sum = 0, count = 0 } = paddings.get(block.section) ?? {};
    paddings.set(block.section, { sum: sum + padding, count: count + 1 });
  }
  return samples.map(({ block, kind, lines, newLines, warns }) => {
    const { sum = 0, count = 1 } = paddings.get(block.section) ?? {};
    return { block, kind, lines, warns, newLines: newLines * (1 - sum / count) };
  });
}

/** English prose of this many words has at least this share of everyday ones. */
const SENTENCE_WORDS = 6;
const ENGLISH_SHARE = 0.25;
/** Fewer such sentences are taken for lists of technical names. */
const SEVERAL = 10;

/** A passage in another language is not a store of rare terms. */
function lowerForeignWords({ statements }: SkillReading, rarities: Float64Array): void {
  const foreign = statements.filter(({ tokens }) => {
    let lacking = tokens.length * ENGLISH_SHARE;
    const isEnglish = ({ id, stem }: VocabularyTerm): boolean =>
      rarities[id] === 0 && stem.length > 2 && --lacking <= 0;
    return tokens.length >= SENTENCE_WORDS && !tokens.some(isEnglish);
  });
  if (foreign.length < Math.min(SEVERAL, statements.length / 4)) return;
  for (const { tokens } of foreign) for (const { id } of tokens) if (rarities[id] === 1) rarities[id] = UNKNOWN_RARITY;
}

const clarityOf = ({ substance, cues }: WeighedStatement): number => substance * (4 + cues.size);

export function weighSkill(reading: SkillReading, everydayStems: ReadonlySet<string>): Subject {
  const unlisted = reading.language.depth === "words" ? 1 : UNKNOWN_RARITY;
  const rarityOf = (stem: string): number => {
    if (everydayStems.has(stem)) return 0;
    // Latin letters within Chinese or Russian prose nearly always name a tool or an interface.
    return !reading.language.usesLatinScript && stem.charCodeAt(0) < 0x80 ? 1 : unlisted;
  };
  const rarities = new Float64Array(reading.terms.length);
  reading.terms.forEach(({ id, stem }) => (rarities[id] = rarityOf(stem)));
  if (reading.language.depth === "words") lowerForeignWords(reading, rarities);
  const statements = weighStatements(reading, rarities);
  return {
    ...reading,
    statements,
    samples: discountSamples(reading.samples, statements),
    rarities,
    substantial: statements
      .filter(({ substance }) => substance > 0)
      .sort((left, right) => clarityOf(right) - clarityOf(left)),
    shape: shapeOf(reading, statements),
    words: sumOf(statements, ({ credit, size }) => credit * size),
  };
}
