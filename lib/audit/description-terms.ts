import { stemmer } from "stemmer";

export interface Term {
  /** The word as the description first spells it. */
  word: string;
  count: number;
  /** Spelled like a product, language or format: capitalised mid-sentence, or with a capital or digit inside. */
  isProper: boolean;
}

/** Grammar, and the words that descriptions of every subject use to say when they apply. */
const FILLER = new Set(
  `a about above across after again all also always an and any anything are as ask asked asks at based be because been
  before being best between both but by can could cover covers do does doing done each eg either else especially etc even
  every for from further get gets give given has have help helps how i ie if in include includes including into invoke
  invoked involve involves involving is it its just let like make makes may me mention mentions more most must my need
  needed needs new no not of off on one only or other our out over own per please provide provides proactively related
  request requested requests require requires said same say says several should skill skills so some someone something
  specific such support supports task tasks than that the their them then there these they this those through to
  trigger triggered triggers under up us use used useful user users uses using various very via want wants was we well
  were what when whenever where whether which while who why will with within without work working works would you your
  agent ai assistant claude activate activates applies apply comprehensive complete expert guidance guide keyword
  keywords phrase phrases practice practices
  使用 用户 用于 技能 需要 可以 进行 支持 包括 触发 适用 以及 或者 提供 帮助 当用 户需 要求 提到`.split(/\s+/),
);

/** Where a sentence turns to requests that the skill does not want, or hands them to another skill. */
const EXCLUSION =
  /\b(?:(?:do not|don't|don’t|does not|never) (?:use|trigger|invoke|activate|load|apply|handle|cover)|not (?:intended |meant |suitable )?for|skip (?:for|when|if))\b|不适用|不要用|不用于/i;
const HAND_OFF = /^(?:for|if|to)\b.{1,300},? (?:see|prefer)\b|^(?:for|if|to)\b.{1,300}\binstead\b/i;
const SENTENCE_END = /(?<=[.!?;])\s+|[。！？；\n]/;
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]+|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+(?:\+\+|#)?/gu;
const UNSPACED_SCRIPT = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

export type TermReader = (text: string) => Map<string, Term>;

/** Reads the words by which a text attracts requests, keyed by stem. One reader stems each word only once. */
export function createTermReader(): TermReader {
  const stems = new Map<string, string>();
  return (text) => {
    const terms = new Map<string, Term>();
    for (const sentence of invitingSentences(text)) {
      for (const [position, word] of wordsOf(sentence).entries()) {
        const lower = word.toLowerCase();
        if (lower.length < 2 || FILLER.has(lower) || /^\d+$/.test(lower)) continue;
        const stem = stems.get(lower) ?? stemmer(lower);
        stems.set(lower, stem);
        const term = terms.get(stem) ?? { word, count: 0, isProper: false };
        term.count += 1;
        term.isProper ||= /\p{Lu}|\d/u.test(position === 0 ? word.slice(1) : word);
        terms.set(stem, term);
      }
    }
    return terms;
  };
}

function invitingSentences(text: string): string[] {
  return text
    .split(SENTENCE_END)
    .filter((sentence) => !HAND_OFF.test(sentence))
    .map((sentence) => sentence.slice(0, EXCLUSION.exec(sentence)?.index));
}

/** Scripts written without spaces are read as overlapping pairs of characters. */
function wordsOf(sentence: string): string[] {
  return (sentence.match(WORD) ?? []).flatMap((run) => {
    if (!UNSPACED_SCRIPT.test(run)) return [run];
    const characters = Array.from(run);
    return characters.slice(1).map((character, index) => `${characters[index]}${character}`);
  });
}
