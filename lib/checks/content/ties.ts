import type { SkillReading } from "./reading";
import { ramp } from "./scale";
import type { Statement } from "./statements";
import type { VocabularyTerm } from "./terms";

/** Statements this close to each other are neighbours. */
const NEAR = 2;
/** A term that a statement shares with a neighbour keeps its full worth for this many uses. Beyond that it is split. */
const FREE_USES = 3;
const FREE_EVERYDAY_USES = 5;
/** Once a skill has this many everyday words as anchors, any everyday word is likely to be one. */
const EVERYDAY_WORDS = 650;
/** Each kind of tie, in proportion to how well it tells real advice from filler. */
const WORTH = { rare: 0.65, shared: 0.55, phrase: 0.6, announced: 0.3, everydayShare: 2.8 };
/** The share of these ties that is left out of `firmness`. */
const CHEAP = { secondRare: 0.5, label: 0.7 };
const MOST_OF_A_KIND = 2;
/** Keeps one firm line from vouching for the loose ones around it. */
const FIRMEST = 2;

export interface Tie {
  /** The statement's index among all statements. */
  position: number;
  strength: number;
  /** Without what two dropped words, a label shared with the next line or a much-repeated word could have brought. */
  firmness: number;
}

/** Facts about each term, by its `id`. */
interface Usage {
  isAnchor: Uint8Array;
  isAnnounced: Uint8Array;
  /** By statements of the kind being measured. */
  uses: Uint16Array;
  /** How likely an everyday word is to be an anchor by accident. */
  chance: number;
}

function mark(byId: Uint8Array | Int16Array, terms: VocabularyTerm[], value: number): void {
  for (let at = 0; at < terms.length; at++) byId[(terms[at] as VocabularyTerm).id] = value;
}

function usageOf(
  { statements, structure, announced }: SkillReading,
  rarities: Float64Array,
  isOfKind: boolean[],
): Usage {
  const isAnchor = new Uint8Array(rarities.length);
  const isAnnounced = new Uint8Array(rarities.length);
  const uses = new Uint16Array(rarities.length);
  mark(isAnchor, structure, 1);
  mark(isAnnounced, announced, 1);
  statements.forEach(({ terms }, position) => {
    if (isOfKind[position]) terms.forEach(({ id }) => (uses[id] = (uses[id] as number) + 1));
    else mark(isAnchor, terms, 1);
  });
  let everyday = 0;
  for (let id = 0; id < rarities.length; id++) if (isAnchor[id]) everyday += 1 - (rarities[id] as number);
  return { isAnchor, isAnnounced, uses, chance: Math.min(1, everyday / EVERYDAY_WORDS) };
}

/**
 * Measures how firmly statements of one kind are tied to the rest of the skill. Real advice brings up several things
 * at once that the skill also works with in code, headings and other statements (its anchors), reuses the skill's
 * phrases, and shares terms with the lines around it. Anyone can drop one of the skill's words into a platitude, so a
 * statement's best rare term counts for nothing, and everyday words count only beyond what chance gives.
 */
export function tiesOf(reading: SkillReading, rarities: Float64Array, test: (statement: Statement) => boolean): Tie[] {
  const { statements } = reading;
  const isOfKind = statements.map(test);
  const { isAnchor, isAnnounced, uses, chance } = usageOf(reading, rarities, isOfKind);
  // With few anchors, advice that keeps returning to the same ones cannot be about much.
  const fewAnchors = 1 - ramp(chance, 0.05, 0.1);
  const nearTo = new Int16Array(rarities.length).fill(-1);
  const nearOtherKind = nearTo.slice();
  const ties: Tie[] = [];
  statements.forEach(({ terms, sharedPhrases }, position) => {
    if (!isOfKind[position]) return;
    for (let near = Math.max(0, position - NEAR); near <= position + NEAR && near < statements.length; near++) {
      const marks = isOfKind[near] ? nearTo : nearOtherKind;
      if (near !== position) mark(marks, (statements[near] as Statement).terms, position);
    }
    let rare = 0;
    let bestRare = 0;
    let shared = 0;
    let bestShared = 0;
    let secondRare = 0;
    let everyday = 0;
    let overused = 0;
    let announced = 0;
    for (let at = 0; at < terms.length; at++) {
      const { id } = terms[at] as VocabularyTerm;
      const count = uses[id] as number;
      const rarity = rarities[id] as number;
      if (nearOtherKind[id] === position) shared += Math.min(1, FREE_USES / count);
      else if (nearTo[id] === position) {
        shared += Math.min(1, FREE_USES / count);
        bestShared = Math.max(bestShared, Math.min(1, FREE_USES / count));
      }
      everyday += (1 - rarity) * ((isAnchor[id] as number) - chance);
      if (isAnchor[id] && !isAnnounced[id])
        overused += (1 - rarity) * (1 - chance) * Math.max(0, 1 - FREE_EVERYDAY_USES / count);
      if (isAnnounced[id]) {
        announced++;
        continue;
      }
      const worth = (rarity * (isAnchor[id] ? 1 : count > 1 ? 0.5 : 0)) / Math.sqrt(count);
      rare += worth;
      secondRare = Math.max(secondRare, Math.min(bestRare, worth));
      bestRare = Math.max(bestRare, worth);
    }
    const strength =
      WORTH.rare * Math.min(MOST_OF_A_KIND, rare - bestRare) +
      WORTH.shared * Math.min(MOST_OF_A_KIND, shared) +
      WORTH.phrase * Math.min(MOST_OF_A_KIND, sharedPhrases) +
      WORTH.announced * Math.min(MOST_OF_A_KIND, Math.max(0, announced - 1)) +
      (WORTH.everydayShare * everyday) / (terms.length + 1);
    const cheap =
      CHEAP.secondRare * WORTH.rare * secondRare +
      CHEAP.label * WORTH.shared * bestShared +
      (fewAnchors * WORTH.everydayShare * overused) / (terms.length + 1);
    ties.push({ position, strength, firmness: Math.min(strength - cheap, FIRMEST) });
  });
  return ties;
}
