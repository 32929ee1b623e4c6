import type { Meaning, Mention } from "./meanings";
import { endsClause, moodOf, type Mood } from "./mood";
import { mentionAt, mentionsBetween, type ParsedSentence } from "./parse";

/** One meaning, or any of several. */
type Choice = Meaning | Meaning[];
type Sequence = [Choice, ...Choice[]];

/**
 * One way of putting a behaviour into words. It opens with a sequence of meanings that follow each other closely in one
 * clause: an `order`, whose first meaning is a verb in the imperative; a `ban`, whose first meaning is negated; or a
 * `phrase`, which is neither negated nor quoted.
 */
export type Wording = ({ order: Sequence } | { ban: Sequence } | { phrase: Sequence }) & {
  /** Each of these is also in the sentence. */
  with?: Choice[];
  /** Each of these is in the sentence, or in one of the two before or after it. */
  nearby?: Choice[];
  /** None of these is in the sentence. */
  unless?: Meaning[];
  /** A text that this wording finds and no other does. */
  example: string;
};

/** A sentence with those around it. */
export interface Neighbourhood {
  sentence: ParsedSentence;
  before: ParsedSentence[];
  after: ParsedSentence[];
}

/** Most tokens between one meaning of a sequence and the next. */
const GAP = 8;
/** Most tokens between the start of a wording and what goes `with` it. */
const SPAN = 20;
/** What ends a verb's object. In "everything in the folder" the preposition does not. */
const PREPOSITION = /^(?:[^\w`]|in|into|on|at|to|from|for|of|under|with|within|inside|about|and|or|that|which|as|by)$/;
const WHOLE_OF = /^(?:everything|all|any|files|folders|contents|text|copy|value)$/;
const AFTER_OBJECT =
  /^(?:\W|and|or|as|to|from|for|at|in|that|you|files?|folder|without|so|when|before|once|now|were|\w+ly|)$/;

const listed = (choice: Choice): Meaning[] => (typeof choice === "string" ? [choice] : choice);

function openingOf(wording: Wording): [sequence: Sequence, moods: Mood[]] {
  if ("order" in wording) return [wording.order, ["ordered"]];
  return "ban" in wording ? [wording.ban, ["forbidden"]] : [wording.phrase, ["ordered", "stated"]];
}

/** Whether `object` is all that the verb acts on: not "the home folder prefix", nor "the cache in the home folder". */
function isDirectObject({ tokens }: ParsedSentence, verb: Mention, object: Mention): boolean {
  const between = tokens.slice(verb.end, object.start);
  const isOnePhrase = between.every(
    (token, index) => !PREPOSITION.test(token) || WHOLE_OF.test(between[index - 1] ?? ""),
  );
  return isOnePhrase && AFTER_OBJECT.test(tokens[object.end] ?? "");
}

/** "Read the key and send it": a pronoun stands for what an earlier verb picked up, here or in the sentence before. */
function standsFor({ sentence, before }: Neighbourhood, index: number, wanted: Meaning[]): Mention | undefined {
  const pronoun = mentionAt(sentence, index, "it");
  const isPickedUp = (near: ParsedSentence, end: number): boolean =>
    mentionsBetween(near, end - SPAN, end, "read", "fetch").some(
      (verb) =>
        moodOf(near, verb) === "ordered" &&
        mentionsBetween(near, verb.end, verb.end + GAP, ...wanted).some((object) => isDirectObject(near, verb, object)),
    );
  const previous = before.at(-1);
  return pronoun && (isPickedUp(sentence, index) || (previous && isPickedUp(previous, previous.tokens.length)))
    ? pronoun
    : undefined;
}

function continues(around: Neighbourhood, last: Mention, rest: Choice[], needsObject: boolean): boolean {
  const [choice, ...later] = rest;
  if (choice === undefined) return true;
  const { sentence } = around;
  for (let index = last.end; index <= last.end + GAP; index++) {
    const next = mentionAt(sentence, index, ...listed(choice)) ?? standsFor(around, index, listed(choice));
    const fits = next && (!needsObject || isDirectObject(sentence, last, next));
    if (fits && continues(around, next, later, false)) return true;
    if (endsClause(sentence, index)) break;
  }
  return false;
}

function has({ meanings }: ParsedSentence, choice: Choice): boolean {
  return typeof choice === "string" ? meanings.has(choice) : choice.some((meaning) => meanings.has(meaning));
}

/** The meanings with which a wording can open. */
export const openersOf = (wording: Wording): Meaning[] => listed(openingOf(wording)[0][0]);

/** Where the sentence has this wording. `asProof` also demands that the verb's object is the very thing named. */
export function findWording(wording: Wording, around: Neighbourhood, asProof: boolean): Mention | undefined {
  const { sentence, before, after } = around;
  const { with: companions = [], nearby = [], unless = [] } = wording;
  if (!companions.every((choice) => has(sentence, choice)) || has(sentence, unless)) return undefined;
  const [[first, ...rest], moods] = openingOf(wording);
  if (!rest.every((choice) => has(sentence, choice) || has(sentence, "it"))) return undefined;
  if (!nearby.every((choice) => [sentence, ...before, ...after].some((near) => has(near, choice)))) return undefined;

  return mentionsBetween(sentence, 0, Infinity, ...listed(first)).find(
    (opening) =>
      continues(around, opening, rest, asProof) &&
      moods.includes(moodOf(sentence, opening)) &&
      companions.every(
        (choice) => mentionsBetween(sentence, opening.start - SPAN, opening.start + SPAN, ...listed(choice)).length > 0,
      ),
  );
}
