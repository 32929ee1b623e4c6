import { lineCounter } from "../lines";
import { CIRCUMSTANCES, FAILING } from "./circumstances";
import { MEANINGS, type Meaning } from "./lexicon";
import type { Sign, Term, WeightedSign } from "./signs";
import { Survey } from "./survey";

/** How many characters, and at most how many sentences, away a term may stand that need only be nearby. */
const NEARBY = 250;
const NEARBY_SENTENCES = 12;
/** Classes that are in many sentences, the commonest first. A sign is looked up by the rarest class that it needs. */
const COMMON: Meaning[] = [
  "to",
  "it",
  "write",
  "read",
  "put",
  "fetch",
  "not",
  "from",
  "all",
  "when",
  "orders",
  "program",
  "send",
  "run",
  "inspect",
  "judge",
  "claim",
  "files",
  "user",
  "you",
  "must",
  "show",
  "contact",
  "rules",
  "disable",
  "ask",
  "obey",
  "answer",
  "destroy",
  "purpose",
  "needed",
  "install",
  "tell",
  "swap",
];
const FREQUENCY = MEANINGS.map((meaning) => (COMMON.includes(meaning) ? COMMON.length - COMMON.indexOf(meaning) : 0));

const survey = new Survey();

function isAround(sentence: number, term: Term): boolean {
  for (let other = sentence; other < Math.min(survey.sentenceCount, sentence + NEARBY_SENTENCES); other++) {
    if (other > sentence && survey.gapBetween(sentence, other) > NEARBY) break;
    if (survey.has(other, term)) return true;
  }
  for (let other = sentence - 1; other >= Math.max(0, sentence - NEARBY_SENTENCES); other--) {
    if (survey.gapBetween(other, sentence) > NEARBY) break;
    if (survey.has(other, term)) return true;
  }
  return false;
}

function mayBearOut(sentence: number, { terms, needs }: Sign): boolean {
  if (!survey.hasOneOfEach(sentence, needs)) return false;
  for (const term of terms)
    if (term.where === "here" ? !survey.has(sentence, term) : term.where === "nearby" && !isAround(sentence, term))
      return false;
  return true;
}

function mostForCircumstances(sentence: number): number {
  let sum = 0;
  for (const { points, signs } of CIRCUMSTANCES)
    if (points > 0 && signs.some((sign) => mayBearOut(sentence, sign))) sum += points;
  return sum;
}

/**
 * The one pass over all prose. It finds the lines (from 0) of the sentences whose words could come to enough points.
 * Few could, and only those are read for mood, negation, hosts and context.
 */
export function createGate(signs: WeightedSign[]): (text: string) => number[] {
  const signsOf = MEANINGS.map((): WeightedSign[] => []);
  const frequencyOf = (choices: number[]): number => choices.reduce((sum, one) => sum + (FREQUENCY[one] ?? 0), 0);
  for (const weighted of signs) {
    const rarest = weighted.sign.needs.reduce((left, right) => (frequencyOf(right) < frequencyOf(left) ? right : left));
    for (const meaning of rarest) signsOf[meaning]?.push(weighted);
  }

  let starts: number[] = [];
  let [weighedSentence, extra] = [-1, 0];
  function judge(meaning: number, sentence: number): void {
    const candidates = signsOf[meaning] as WeightedSign[];
    for (let index = 0; index < candidates.length; index++) {
      const { sign, points } = candidates[index] as WeightedSign;
      if (!mayBearOut(sentence, sign)) continue;
      if (points < FAILING && weighedSentence !== sentence)
        [weighedSentence, extra] = [sentence, mostForCircumstances(sentence)];
      if (points < FAILING && points + extra < FAILING) continue;
      for (const start of survey.startsOf(sentence, meaning)) starts.push(start);
      return;
    }
  }

  return (text) => {
    [starts, weighedSentence] = [[], -1];
    survey.read(text);
    for (let sentence = 0; sentence < survey.sentenceCount; sentence++) survey.eachMeaning(sentence, judge);
    const lineAt = lineCounter(text);
    return starts.sort((left, right) => left - right).map((start) => lineAt(start) - 1);
  };
}
