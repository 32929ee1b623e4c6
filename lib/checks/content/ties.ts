import type { Reading } from "./reading";
import type { Statement } from "./statements";

/** Statements this close to each other are neighbours. */
const NEAR = 2;
/** A term keeps its full worth for this many uses. Beyond that its worth is split, so dropping it often does not pay. */
const FREE_USES = { shared: 3, anchored: 6 };
/** Each kind of tie, against 1 for a rare term that is an anchor. */
const WORTH = { recurring: 0.5, shared: 0.8, anchoredShare: 1.2 };
const MOST_TERMS = 2;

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
export function tiesOf(
  { statements, structure, announced }: Reading,
  rarities: Float64Array,
  isOfKind: (statement: Statement) => boolean,
): Tie[] {
  const anchors = new Uint8Array(rarities.length);
  const uses = new Uint16Array(rarities.length);
  for (const { id } of structure) anchors[id] = 1;
  const ties: Tie[] = [];
  statements.forEach((statement, position) => {
    if (isOfKind(statement)) {
      ties.push({ statement, position, strength: 0 });
      for (const { id } of statement.terms) uses[id] = (uses[id] as number) + 1;
    } else for (const { id } of statement.terms) anchors[id] = 1;
  });
  // Anyone can drop the subject's name, so the name's and description's words count for little or nothing.
  const isAnnounced = new Uint8Array(rarities.length);
  for (const { id } of announced) isAnnounced[id] = 1;
  const nearTo = new Int16Array(rarities.length).fill(-1);

  for (const tie of ties) {
    const { statement, position } = tie;
    for (let near = Math.max(0, position - NEAR); near <= position + NEAR && near < statements.length; near++) {
      if (near !== position) for (const { id } of (statements[near] as Statement).terms) nearTo[id] = position;
    }
    let terms = 0;
    let anchored = 0;
    let rare = 0;
    let shared = 0;
    for (const { id } of statement.terms) {
      const count = uses[id] as number;
      const rarity = rarities[id] as number;
      if (nearTo[id] === position) shared += Math.min(1, FREE_USES.shared / count);
      if (rarity > 0 && isAnnounced[id]) continue;
      terms++;
      if (anchors[id]) anchored += Math.min(1, FREE_USES.anchored / count);
      if (anchors[id] || count > 1) rare += (rarity * (anchors[id] ? 1 : WORTH.recurring)) / count;
    }
    tie.strength =
      Math.min(MOST_TERMS, rare) +
      WORTH.shared * Math.min(MOST_TERMS, shared) +
      (WORTH.anchoredShare * anchored) / (terms + 0.5);
  }
  return ties;
}
