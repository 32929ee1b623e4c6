import generated from "./rarity.generated.json";

/** How many of the public descriptions use each term. Terms are listed, with spaces between, under their count. */
export interface TermCounts {
  descriptions: number;
  byCount: Record<string, string>;
}

/** A term that fewer descriptions use is not listed, and is as rare as any can be. */
export const FEWEST_USES = 5;

const { descriptions, byCount }: TermCounts = generated;
const RARITIES = new Map(
  Object.entries(byCount).flatMap(([count, terms]) => {
    const rarity = Math.log(descriptions / Number(count)) / Math.log(descriptions / FEWEST_USES);
    return terms.split(" ").map((term) => [term, rarity] as const);
  }),
);

/** From 0, for a term that every description uses, to 1. */
export function rarityOf(term: string): number {
  return RARITIES.get(term) ?? 1;
}

export function rarityOfAll(terms: Iterable<string>): number {
  let sum = 0;
  for (const term of terms) sum += rarityOf(term);
  return sum;
}
