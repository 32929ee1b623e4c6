import { citeSome, type Citable } from "@/lib/checks/content/cite";
import type { SentenceCue } from "@/lib/checks/content/languages/phrasebook";
import type { ProsePassage } from "@/lib/checks/content/statements";
import type { Subject } from "@/lib/checks/content/subject";
import type { SignalId } from "@/lib/checks/signals/signals";
import type { Evidence } from "@/lib/model/finding";
import { evidenceAt } from "@/lib/skill/evidence";
import { sentencesOf } from "@/lib/text/sentences";
import { normalise, wordsOf } from "@/lib/text/words";
import type { Observation } from "./assessment";

/** What a sentence must itself say to be quoted for a signal. */
const CUES: Partial<Record<SignalId, SentenceCue>> = {
  reasons: "reason",
  "field-notes": "foundOut",
  "vague-wording": "vague",
  "ways-of-thinking": "reflection",
  "explained-warnings": "warning",
  warnings: "warning",
  checkpoints: "check",
  fallbacks: "failure",
};

const MOST_QUOTES = 3;
const PLACES_TRIED = 8;
const LINES_TRIED = 30;
const LONGEST_LINE = 2_000;
const FEWEST_WORDS = 5;

/** A table row or a few words can hold a cue without doing what the cue suggests, so only a sentence is quoted. */
function sentenceWith(cue: SentenceCue, { block, text }: ProsePassage, { skill, language }: Subject): Evidence[] {
  if (block.kind === "table-row") return [];
  const { path, lines } = skill.main;
  for (let line = block.line; line <= Math.min(block.endLine, block.line + LINES_TRIED); line++) {
    const source = lines[line - 1]?.slice(0, LONGEST_LINE) ?? "";
    const sentence = sentencesOf(source).find((each) => {
      const words = wordsOf(normalise(each));
      const isOfPassage =
        words.length >= FEWEST_WORDS && words.slice(-FEWEST_WORDS).every((word) => text.includes(word));
      const isWrappedTail = /^\p{Ll}/u.test(each);
      return isOfPassage && !isWrappedTail && language.says(cue, normalise(each)) && source.includes(each);
    });
    if (sentence) return [{ ...evidenceAt({ path, lines: [sentence] }, 1), line }];
  }
  return [];
}

function quotesFor(signal: SignalId, { measurements, subject }: Observation): Evidence[] {
  const cue = CUES[signal];
  const quoteOf = (place: Citable): Evidence[] => {
    if (typeof place !== "number") return cue ? sentenceWith(cue, place, subject) : [];
    // A code block may open with a comment or a rule, which shows nothing.
    return citeSome(subject.skill.main, [place]).filter(({ quote }) => !/^(?:#|\/\/|\W*$)/.test(quote));
  };
  const quotes: Evidence[] = [];
  for (const place of measurements[signal].places.slice(0, PLACES_TRIED)) {
    if (quotes.length < MOST_QUOTES) quotes.push(...quoteOf(place));
  }
  return quotes;
}

/** Takes from each signal in turn, one quotation to a line. */
export function evidenceFor(signals: SignalId[], observation: Observation): Evidence[] {
  const lists = signals.map((signal) => quotesFor(signal, observation));
  const inTurn = [0, 1, 2].flatMap((rank) => lists.flatMap((list) => list[rank] ?? []));
  return inTurn
    .filter(({ line }, index) => inTurn.findIndex((other) => other.line === line) === index)
    .slice(0, MOST_QUOTES);
}
