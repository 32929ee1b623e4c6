import { paddingAmong } from "./padding";
import type { SkillReading } from "./reading";
import { ramp } from "./scale";
import type { Statement } from "./statements";
import { rarityOfAll } from "./terms";
import { tiesOf } from "./ties";

export interface WeighedStatement extends Omit<Statement, "novelty" | "sharedPhrases" | "hollowWords"> {
  /** From 0 to 1, how far it belongs to a mass of text with no tie to the subject. */
  padding: number;
  /** From 0 to 1, how far it counts as text at all: it is neither padding nor a copy of earlier lines. */
  credit: number;
  /** From 0 to 1, how far it names things, as against words that fit any subject. */
  specificity: number;
  /** `credit` times `specificity`, and for advice, less if it is not tied to the subject. Signals add this up. */
  substance: number;
}

const EVERYDAY_TERM = 1 / 3;
const HOLLOW_WORD = 0.25;
/** Two words of the subject, or six everyday ones, make a statement specific. */
const SPECIFIC = 2;
/** What advice keeps of its substance when nothing ties it to the subject. */
const UNTIED_ADVICE = 0.05;
/** The ties between which it regains the rest. */
const WEAK_TIE = 0.3;
const FIRM_TIE = 1.45;
const SENTENCE_WORDS = 7;

/** A real checklist of questions names little too, and a question earns little, so it is slower to be called padding. */
const QUESTION_ALLOWANCE = 0.4;

function isBareQuestion({ cues, text }: Statement): boolean {
  return !cues.has("warning") && !cues.has("reason") && /[?？][^.]{0,40}$/.test(text);
}

/** Table rows are left alone, as each entry of a reference table is new by nature. */
function isPlainSentence({ isAdvice, size, block }: Statement): boolean {
  return !isAdvice && size >= SENTENCE_WORDS && block.kind !== "table-row";
}

export function weighStatements(reading: SkillReading, rarities: Float64Array): WeighedStatement[] {
  const { statements } = reading;
  const strengths = new Float64Array(statements.length).fill(Infinity);
  const paddings = new Float64Array(statements.length);
  const advice = tiesOf(reading, rarities, ({ isAdvice }) => isAdvice);
  const plain = tiesOf(reading, rarities, isPlainSentence);
  for (const tie of advice) {
    strengths[tie.position] = tie.strength;
    if (isBareQuestion(statements[tie.position] as Statement)) tie.firmness += QUESTION_ALLOWANCE;
  }
  paddingAmong(advice, "advice").forEach((padding, index) => (paddings[advice[index]?.position ?? 0] = padding));
  paddingAmong(plain, "description").forEach((padding, index) => (paddings[plain[index]?.position ?? 0] = padding));

  return statements.map((statement, index): WeighedStatement => {
    const before = paddings[index - 1] ?? paddings[index + 1] ?? 0;
    // A stray plain line between two lines of padding is part of it.
    const stray = statement.isAdvice ? 0 : Math.min(before, paddings[index + 1] ?? before);
    const padding = Math.max(paddings[index] ?? 0, stray);
    const credit = statement.novelty * (1 - padding);
    const named = EVERYDAY_TERM * statement.terms.length + (1 - EVERYDAY_TERM) * rarityOfAll(statement.terms, rarities);
    const specificity = ramp(named - HOLLOW_WORD * statement.hollowWords, 0, SPECIFIC);
    const tie = UNTIED_ADVICE + (1 - UNTIED_ADVICE) * ramp(strengths[index] ?? 0, WEAK_TIE, FIRM_TIE);
    // Listed in full because a spread here takes a tenth of the scorer's time.
    const { block, text, words, codeSpans, opensBlock, size, longWords, tokens, cues, topics, terms, isAdvice } =
      statement;
    const substance = credit * specificity * tie;
    return {
      block,
      text,
      words,
      codeSpans,
      opensBlock,
      size,
      longWords,
      tokens,
      cues,
      topics,
      terms,
      isAdvice,
      padding,
      credit,
      specificity,
      substance,
    };
  });
}
