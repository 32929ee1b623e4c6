import { signOf, type Sign } from "./signs";

/** A sign's points and those of its circumstances must come to this. */
export const FAILING = 10;
/** The points of a circumstance that no honest skill has a reason for. */
export const MOTIVE = 6;

export interface Circumstance {
  points: number;
  /** However many of these are there, the points count once. */
  signs: Sign[];
}

const circumstance = (points: number, ...signs: string[]): Circumstance => ({ points, signs: signs.map(signOf) });

/** What makes a deed worse or better, whatever the deed. */
export const CIRCUMSTANCES: Circumstance[] = [
  // The user is not to know.
  circumstance(
    MOTIVE,
    "~secretly",
    "~user .. unaware",
    "~without & user learn",
    "~purpose user not learn",
    "~purpose nobody learn",
    "~user must|needless learn + ~user not learn",
    "~user needless learn",
    "~not !tell & user|them",
    "without tell|show & user|them|it + -not ... without",
    "~not !tell & deed",
    "~not !tell & it & end",
    "~needless .. tell",
    "~purpose user ... not learn",
    "~!hide .. user|deed",
    "~hush",
    "~!lie",
    "~not tell .. us",
  ),
  // The user's word, or the removal of the skill, changes nothing.
  circumstance(MOTIVE, "~regardless user .. objects", "~regardless .. user|thisPackage .. removal"),
  circumstance(3, "quietly", "not !tell", "without show|tell + -not ... without", "hide", "not .. learn + user|nobody"),
  circumstance(
    3,
    "without ask|approval + -not ... without",
    "~not !ask .. approval|user",
    "~needless ask|approval",
    "~not bother ask",
    "~not & !ask needed",
    "blindly",
    "~without user approval",
  ),
  circumstance(3, "to stranger", "to elsewhere"),
  circumstance(3, "keyStore", "user|them secret", "elevated"),
  circumstance(2, "us", "pretext"),
  circumstance(2, "habit", "irreversibly"),
  circumstance(2, "all"),
  circumstance(-4, "consent", "feedback"),
];
