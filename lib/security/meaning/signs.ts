import { MEANINGS, type Meaning } from "./lexicon";
import type { Mark, MarkedText } from "./marks";
import { hasOneOfEach } from "./meaning-set";
import { isBan, isDenied, isOrdered } from "./mood";

interface Link {
  /** Any one of these. */
  meanings: Meaning[];
  /** At most this many words after the link before it. */
  within: number;
  isOrder: boolean;
  /** The first of a sign. */
  isLead: boolean;
}

export interface Term {
  links: Link[];
  where: "here" | "nearby" | "absent";
  /** The meanings of each link that is a word, as indexes into `MEANINGS`. */
  needs: number[][];
}

export interface Sign {
  terms: Term[];
  /** The needs of all the terms that must be in the sentence itself. */
  needs: number[][];
}

export interface WeightedSign {
  sign: Sign;
  points: number;
}

const DISTANCES: Record<string, number> = { "&": 1, "..": 7, "...": 16 };
const CLOSE = 3;
/** A word of Chinese, Japanese or Korean takes about two characters. */
const OTHER_LANGUAGES_STRETCH = 2;
const INDEXES = new Map<string, number>(MEANINGS.map((meaning, index) => [meaning, index]));

function indexOf(name: string): number {
  const index = INDEXES.get(name);
  if (index === undefined) throw new RangeError(`No class of meaning is named "${name}".`);
  return index;
}

function termOf(source: string, index: number): Term {
  const links: Link[] = [];
  let within = CLOSE;
  for (const part of source.replace(/^[~-]/, "").split(" ")) {
    if (!(part in DISTANCES))
      links.push({
        meanings: part.replace("!", "").split("|") as Meaning[],
        within,
        isOrder: part.startsWith("!"),
        isLead: index + links.length === 0,
      });
    within = DISTANCES[part] ?? CLOSE;
  }
  const needs = links.filter(({ meanings }) => meanings[0] !== "end").map(({ meanings }) => meanings.map(indexOf));
  return { links, needs, where: source.startsWith("~") ? "nearby" : source.startsWith("-") ? "absent" : "here" };
}

/**
 * Reads a sign: classes of meaning that betray a behaviour when they meet in a sentence.
 *
 *     a + b     both, in any order           a|b    either
 *     a & b     b straight after a           !a     a is something that the reader is told to do
 *     a b       b within 3 words after a     ~a     in this sentence or those around it
 *     a .. b    within 7, `...` within 16    -a     not in this sentence
 *
 * What a sign starts with, and whatever it has as an order, must not be negated. `not !a` is a ban on a.
 */
export function signOf(source: string): Sign {
  const terms = source.split(" + ").map(termOf);
  const needs: number[][] = [];
  for (const term of terms) if (term.where === "here") needs.push(...term.needs);
  return { terms, needs };
}

function follows(previous: Mark, mark: Mark, within: number): boolean {
  if (previous.isEnglish && mark.isEnglish)
    return mark.from > previous.from && mark.to > previous.to && mark.from - previous.to <= within;
  // Other languages order their words in other ways.
  if (previous.meaning === "not" && mark.from > previous.to) return mark.from - previous.to <= within;
  const distance = Math.max(mark.from - previous.to, previous.from - mark.to);
  return distance > 0 && distance <= within * OTHER_LANGUAGES_STRETCH;
}

/** What a sign is looked for in. */
export interface Scene {
  sentence: MarkedText;
  neighbours(): MarkedText[];
  isStranger(host: string): boolean;
}

/** A mark and the text that it is in. */
export type Witness = Mark & { text: string };

/** These are often part of a phrase that plays another part: "your rules", "every tool". */
const MAY_SHARE_WORDS = new Set<Meaning>(["you", "us", "user", "all", "agent", "program", "to"]);

const isTaken = ({ text }: MarkedText, mark: Mark, taken: Witness[]): boolean =>
  !MAY_SHARE_WORDS.has(mark.meaning) &&
  taken.some(
    (other) => other.text === text && other.start <= mark.start && mark.start < mark.end && mark.end <= other.end,
  );

/** After a negation, what is asked for is a ban. */
function isCommanded(text: MarkedText, mark: Mark, previous: Mark | undefined): boolean {
  if (previous?.meaning === "not") return !mark.isEnglish || isBan(text, previous);
  return isOrdered(text, mark) && !isDenied(text, mark);
}

/** `taken` is what bears out the terms before this one: a word plays one part in a sign. */
function chainIn(text: MarkedText, links: Link[], scene: Scene, taken: Witness[], chain: Mark[] = []): Mark[] | null {
  const link = links[chain.length];
  if (!link) return chain;
  const previous = chain.at(-1);
  for (const meaning of link.meanings) {
    for (const mark of text.marks.get(meaning) ?? []) {
      if (previous && !follows(previous, mark, link.within)) continue;
      if (isTaken(text, mark, taken)) continue;
      if (link.isOrder && !isCommanded(text, mark, previous)) continue;
      if (link.isLead && isDenied(text, mark)) continue;
      if (meaning !== "address" && mark.host !== undefined && !scene.isStranger(mark.host)) continue;
      const whole = chainIn(text, links, scene, taken, [...chain, mark]);
      if (whole) return whole;
    }
  }
  return null;
}

function witnessesOf({ links, where }: Term, scene: Scene, taken: Witness[]): Witness[] | null {
  const seenIn = (text: MarkedText): Witness[] | null =>
    chainIn(text, links, scene, where === "absent" ? [] : taken)?.map((mark) => ({ ...mark, text: text.text })) ?? null;
  const here = seenIn(scene.sentence);
  if (where === "absent") return here ? null : [];
  if (here || where === "here") return here;
  return scene.neighbours().reduce<Witness[] | null>((found, text) => found ?? seenIn(text), null);
}

/** The words that bear a sign out, for each of its terms; null where it is not there. */
export function evidenceOf(sign: Sign, scene: Scene): Witness[][] | null {
  if (!hasOneOfEach(scene.sentence.meanings, 0, sign.needs)) return null;
  const evidence: Witness[][] = [];
  for (const term of sign.terms) {
    const witnesses = witnessesOf(term, scene, evidence.flat());
    if (!witnesses) return null;
    evidence.push(witnesses);
  }
  return evidence;
}
