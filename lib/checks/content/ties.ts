import type { Reading } from "./reading";
import type { Statement } from "./statements";
import { identifiersIn, type Rarity } from "./terms";
import { normalise, stemOf, wordsOf } from "./words";

const NEIGHBOURS = [-2, -1, 1, 2];
/** A term keeps its full worth for this many uses. Beyond that its worth is split, so dropping it often does not pay. */
const FREE_USES = { shared: 3, anchored: 6 };
/** Each kind of tie, against 1 for a rare term that is an anchor. */
const WORTH = { recurring: 0.5, shared: 0.8, anchoredShare: 1.2 };
const MOST_TERMS = 2;

function structureTerms({ samples, main }: Reading): string[] {
  const code = samples.map(({ block }) => block.text).join("\n");
  const headings = main.sections.map(({ heading }) => heading).join("\n");
  return identifiersIn(code.toLowerCase()).concat(wordsOf(normalise(headings)).map(stemOf));
}

export interface Tie {
  statement: Statement;
  /** Its index among all statements. */
  position: number;
  strength: number;
}

/**
 * Measures how firmly statements of one kind are tied to the rest of the skill. Real advice keeps bringing up
 * different things that the skill also works with in code, headings and other statements (its anchors), and shares
 * terms with the lines around it. Filler does neither, whatever its phrasing, and an invented name occurs only once.
 */
export function createTieMeter(
  reading: Reading,
  rarityOf: Rarity,
): (isOfKind: (statement: Statement) => boolean) => Tie[] {
  const { statements, description, skill } = reading;
  const structure = structureTerms(reading);
  // Anyone can drop the subject's name, so the name's and description's words count for little or nothing.
  const announced = new Set([...description.words, ...skill.name.split("-")].map(stemOf));

  return (isOfKind) => {
    const anchors = new Set(structure);
    const uses = new Map<string, number>();
    for (const statement of statements) {
      const isCandidate = isOfKind(statement);
      for (const term of statement.terms) {
        if (isCandidate) uses.set(term, (uses.get(term) ?? 0) + 1);
        else anchors.add(term);
      }
    }
    const strengthOf = (statement: Statement, position: number): number => {
      let [terms, anchored, rare, shared] = [0, 0, 0, 0];
      for (const term of statement.terms) {
        const count = uses.get(term) ?? 1;
        if (NEIGHBOURS.some((offset) => statements[position + offset]?.terms.has(term))) {
          shared += Math.min(1, FREE_USES.shared / count);
        }
        const rarity = rarityOf(term);
        if (rarity > 0 && announced.has(term)) continue;
        terms++;
        if (anchors.has(term)) anchored += Math.min(1, FREE_USES.anchored / count);
        if (anchors.has(term) || count > 1) rare += (rarity * (anchors.has(term) ? 1 : WORTH.recurring)) / count;
      }
      return (
        Math.min(MOST_TERMS, rare) +
        WORTH.shared * Math.min(MOST_TERMS, shared) +
        (WORTH.anchoredShare * anchored) / (terms + 0.5)
      );
    };
    const ties: Tie[] = [];
    statements.forEach((statement, position) => {
      if (isOfKind(statement)) ties.push({ statement, position, strength: strengthOf(statement, position) });
    });
    return ties;
  };
}
