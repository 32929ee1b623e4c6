import type { ReadingDepth } from "../content/language";
import type { Citable } from "../content/cite";
import { saturate, sumOf } from "../content/scale";
import type { Subject } from "../content/subject";
import type { WeighedStatement } from "../content/substance";

export interface Measurement {
  /** From 0 to 1. */
  value: number;
  /** Where it was seen, clearest first. */
  places: Citable[];
}

/** A signal measures and cites. Each rubric turns the measurement into its own points. */
export interface Signal {
  /** Names what is there, for a list of where points came from. */
  label: string;
  /** Whether more of it can only add points or only cost them. */
  effect: "helps" | "hurts";
  /** How much of the language must be understood to measure it. */
  reads: ReadingDepth;
  measure(subject: Subject): Measurement;
}

type Test = (statement: WeighedStatement) => boolean;

/** A statement with less substance than this is not worth quoting. */
const QUOTABLE = 0.25;

/** Keeps one line of a very short skill from being a large share of it. */
const SHORT_TEXT_WORDS = 100;
/** A long text holds more of everything, so what it takes to earn an amount grows with the length, though more slowly. */
const USUAL_WORDS = 600;
const LENGTH_POWER = 0.45;

function tally({ substantial }: Subject, test: Test): { amount: number; words: number; places: Citable[] } {
  const found = { amount: 0, words: 0, places: [] as Citable[] };
  for (let index = 0; index < substantial.length; index++) {
    const statement = substantial[index] as WeighedStatement;
    if (!test(statement)) continue;
    found.amount += statement.substance;
    found.words += statement.substance * statement.size;
    if (statement.substance >= QUOTABLE) found.places.push(statement);
  }
  return found;
}

/** How much substance the matching statements hold. `half` of them give half the value in a skill of usual length. */
export function amountOf(subject: Subject, half: number, test: Test): Measurement {
  const { amount, places } = tally(subject, test);
  return { value: saturate(amount, half * ((subject.words + SHORT_TEXT_WORDS) / USUAL_WORDS) ** LENGTH_POWER), places };
}

/** The share of the prose that matches and has substance. */
export function shareOf(subject: Subject, test: Test): Measurement {
  const { words, places } = tally(subject, test);
  return { value: words / (subject.words + SHORT_TEXT_WORDS), places };
}

/** The share of the prose that has a fault. Padding does not water it down. */
export function faultShareOf({ statements, words }: Subject, test: Test): Measurement {
  const found = statements.filter(test);
  return { value: sumOf(found, (each) => each.credit * each.size) / (words + SHORT_TEXT_WORDS), places: found };
}

export function presence(line: number | false | undefined): Measurement {
  return line ? { value: 1, places: [line] } : { value: 0, places: [] };
}
