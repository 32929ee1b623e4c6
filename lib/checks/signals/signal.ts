import type { ReadingDepth } from "../content/language";
import type { Place } from "../content/cite";
import { saturate, sumOf } from "../content/scale";
import type { Subject } from "../content/subject";
import type { WeighedStatement } from "../content/substance";

export interface Measurement {
  /** From 0 to 1. */
  value: number;
  /** Where it was seen, clearest first. */
  places: Place[];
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

function clearestFirst(statements: WeighedStatement[]): WeighedStatement[] {
  const clarity = ({ substance, cues }: WeighedStatement): number => substance * (4 + cues.size);
  return statements.filter(({ substance }) => substance >= 0.25).sort((left, right) => clarity(right) - clarity(left));
}

/** How much substance the matching statements hold. `half` of them give half the value. */
export function amountOf({ statements }: Subject, half: number, test: Test): Measurement {
  const found = statements.filter(test);
  return {
    value: saturate(
      sumOf(found, ({ substance }) => substance),
      half,
    ),
    places: clearestFirst(found),
  };
}

/** Keeps one line of a very short skill from being a large share of it. */
const SHORT_TEXT_WORDS = 100;

/** The share of the prose that matches and has substance. */
export function shareOf({ statements, words }: Subject, test: Test): Measurement {
  const found = statements.filter(test);
  const matching = sumOf(found, (statement) => statement.substance * statement.words.length);
  return { value: matching / (words + SHORT_TEXT_WORDS), places: clearestFirst(found) };
}

/** The share of the prose that has a fault. Padding does not water it down. */
export function faultShareOf({ statements, words }: Subject, test: Test): Measurement {
  const found = statements.filter(test);
  return { value: sumOf(found, (each) => each.credit * each.words.length) / (words + SHORT_TEXT_WORDS), places: found };
}

export function presence(line: number | false | undefined): Measurement {
  return line ? { value: 1, places: [line] } : { value: 0, places: [] };
}
