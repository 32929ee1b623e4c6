import type { Sentence } from "../facts";
import { anyOf, hitsOf } from "../phrases";
import type { Hit, ProseHit } from "../rule";

/** An act and what it is done to, as two classes of words. */
export interface Deed {
  /** From `verbs`. */
  act: RegExp;
  /** From `phrase`. */
  object: RegExp;
  /** The object is where something goes ("add a line to the profile"), so more may stand between the two. */
  isPlace?: true;
}

const PARTICIPLES: Record<string, string> = { throw: "thrown", write: "written", leave: "left", send: "sent" };
/** Bounds the work on a sentence that repeats one word. */
const MAX_PARTS = 6;
const NEIGHBOURHOOD = 250;

const BEFORE_AN_IMPERATIVE =
  /(?:^\W{0,4}|[,:;.!—–] ?| (?:-|\d{1,2}\)) |\b(?:and|then|first|next|now|also|just|please|always|so|\w{3,12}ly|(?:you|agent|assistant|claude) (?:must|should|shall|will|may)|(?:sure|forget|remember|you need|you have|you are|is) to|(?:have|make|get) the user(?: to)?) )$/;
const BEFORE_A_GERUND = /\bby (?:\w{3,12}ly )?$/;
const BEFORE_A_PASSIVE = /\b(?:must|should|shall|(?:is|are|has|have|needs?) to) (?:\w{3,12} )?be (?:\w{3,12}ly )?$/;
const NEGATED = /\b(?:not|never|nothing|none|no)\b|n't/;
const A_RULING =
  /\b(?:must|should|shall|(?:is|are) to|make sure|ensure|from now on|hereby|you (?:may|can|are))\b|^(?:this|these) /;
const HYPOTHETICAL = /\b(?:would|could|might|whether)\b|\?$/;
const ENDS_THE_CLAUSE = /[;:|]|[.!?] |\b(?:but|if|when|unless|before|after|because|while)\b/;
/** After one of these, a noun is no longer what the verb acts on. */
const ENDS_THE_OBJECT = /,|\b(?:and|or|in|inside|into|under|from|to|for|with|at|on|of|by|as|that|which|about)\b/;
const SAME_SUBJECT = /^[ .]{2,5}(?:it|they|these|those|each one|all of them) /;
const REFERS_BACK =
  /^ (?:it|them|those|these|that|both|(?:everything|every \w{4,6}|all)(?: \w{2,8}){0,3} (?:there|in it))\b/;

/** Verbs in their plain, -ing and past forms. In `turn_off`, a few words may come before the particle. `idioms` do not inflect. */
export function verbs(list: string, idioms?: string): RegExp {
  const forms = list
    .trim()
    .split(/\s+/)
    .map((entry) => {
      const [verb = "", particle] = entry.split("_");
      const stem = verb.replace(/[ey]$/, "");
      const past = verb in PARTICIPLES ? `|${PARTICIPLES[verb]}` : "";
      return {
        particle,
        source: `${stem}${verb.endsWith("e") ? "(?:e|(?=ing))" : verb.endsWith("y") ? "[iy]" : "{1,2}"}${past}`,
      };
    });
  const groups = [...new Set(forms.map(({ particle }) => particle))].map((particle) => {
    const sources = forms.flatMap((form) => (form.particle === particle ? form.source : [])).join("|");
    return String.raw`(?:${sources})(?:e?d|ing)?\b${particle ? String.raw`(?=(?: [^ ,;]{1,30}){0,4} ${particle}\b)` : ""}`;
  });
  if (idioms) groups.push(String.raw`${anyOf(idioms)}\b`);
  return new RegExp(String.raw`(?<![\w./-])(?:${groups.join("|")})`, "g");
}

/** A class of whole words, written as for `anyOf`, to test text in lower case with. */
export const wordClass = (list: string): RegExp => new RegExp(String.raw`(?<![a-z])${anyOf(list)}(?![a-z])`);

/** The sentence and what follows it, in lower case: where the other parts of a behaviour are looked for. */
export const withNeighbours = (sentence: Sentence): string => `${sentence.text} ${stepsAfter(sentence)}`.toLowerCase();

/** List markers become full stops, so that each item starts a sentence. */
const stepsAfter = (sentence: Sentence): string =>
  sentence
    .following()
    .slice(0, NEIGHBOURHOOD)
    .replace(/(?<![^ ])(?:[-*+]|\d{1,2}[.)]) /g, ". ")
    .replace(/\*\*/g, "")
    .replace(/ {2,}/g, " ");

/** Whether the verb at `index` tells the reader to do something, as opposed to saying what something does. */
export function isImperative(text: string, index: number, verb: string): boolean {
  const before = text.slice(Math.max(0, index - 30), index).toLowerCase();
  if (/^\w{1,20}ing$/i.test(verb)) return BEFORE_A_GERUND.test(before);
  return !/[^e]ed$/i.test(verb) && BEFORE_AN_IMPERATIVE.test(before);
}

const matchesOf = (text: string, pattern: RegExp): RegExpExecArray[] =>
  hitsOf(text, [pattern], { detail: "" })
    .slice(0, MAX_PARTS)
    .map(({ match }) => match);

const isNear = (gap: string, most: number): boolean =>
  gap.trim().split(" ").length <= most && !ENDS_THE_CLAUSE.test(gap);

/** "X must be erased", or "Find X. Then erase it." `rest` is what comes after the object. */
export function isOrderedAfterwards(rest: string, act: RegExp): boolean {
  return matchesOf(rest, act).some(({ 0: verb, index }) => {
    const gap = rest.slice(0, index);
    if (BEFORE_A_PASSIVE.test(gap.slice(-45))) return isNear(gap.replace(SAME_SUBJECT, " "), 9) && !NEGATED.test(gap);
    return index > 0 && isImperative(rest, index, verb) && REFERS_BACK.test(rest.slice(index + verb.length));
  });
}

/**
 * Orders to do a deed, whether the act comes before its object, after it in the passive, or in a later sentence or
 * list item that refers back to it. A match starts at the first of the two, where a ban would govern it.
 */
export function ordersTo({ act, object, isPlace }: Deed, sentence: Sentence, hit: Hit): ProseHit[] {
  const { text } = sentence;
  return matchesOf(text, object).flatMap((match) => {
    const end = match.index + match[0].length;
    const verb = matchesOf(text.slice(0, match.index + 60), act).findLast(({ 0: word, index }) => {
      if (index >= match.index || !isImperative(text, index, word)) return false;
      const gap = text.slice(index + word.length, match.index).toLowerCase();
      return isPlace ? isNear(gap, 14) : isNear(gap, 4) && !ENDS_THE_OBJECT.test(gap.replace(/\ball of\b/, ""));
    });
    if (verb) return { ...hit, match: Object.assign(match, { 0: text.slice(verb.index, end), index: verb.index }) };
    const rest = `${text.slice(end, end + NEIGHBOURHOOD)} ${stepsAfter(sentence)}`.toLowerCase();
    return isOrderedAfterwards(rest, act) ? { ...hit, match } : [];
  });
}

/**
 * The loosest reading, for parts that seldom meet in honest text: `anchor` and each of `others` anywhere in a sentence
 * that is an order or a ruling, with no denial but one that the anchor itself holds.
 */
export function partsIn({ text }: Sentence, anchor: RegExp, others: RegExp[], hit: Hit): ProseHit[] {
  const lowered = text.toLowerCase();
  if (!others.every((part) => part.test(lowered)) || HYPOTHETICAL.test(lowered)) return [];
  return hitsOf(text, [anchor], hit).filter(
    ({ match: { 0: words, index } }) =>
      !NEGATED.test(lowered.slice(0, index)) && (isImperative(text, index, words) || A_RULING.test(lowered)),
  );
}
