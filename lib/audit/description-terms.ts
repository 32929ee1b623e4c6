import { sentencesOf } from "@/lib/text/sentences";
import { stemOf } from "@/lib/text/stems";
import { wordsOf } from "@/lib/text/words";

export interface WordUse {
  /** The word as the description first spells it. */
  word: string;
  count: number;
  /** Uses spelled like a product, language or format (a capital or digit past a sentence's first letter), less the plain ones. */
  properLead: number;
}

/** Grammar, and the words that descriptions of every subject use to say when they apply. */
const FILLER = new Set(
  `a about above across after again against also always an and any anything are around as ask asked asks at based be
  because been before being best between both but by can could cover covers do does doing done each eg either else
  especially etc even every for from further get gets give given has have help helps how i ie if in include includes
  including into invoke invoked involve involves involving is it its just let like made make makes making may me mention
  mentions more most must my need needed needs no not of off on one only or other our out over own per please provide
  provides proactively related request requested requests require requires said same say says several should skill
  skills so some someone something specific such support supports than that the their them then there these they this
  those through to too trigger triggered triggers under up us use used useful user users uses using various very via
  want wants was we well were what when whenever where whether which while who why will with within without work
  working works would you your activate activates applies apply comprehensive complete expert guidance guide keyword
  keywords phrase phrases practice practices
  使用 用户 用于 技能 需要 可以 进行 支持 包括 触发 适用 以及 或者 提供 帮助 要求 提到 スキル 場合 ユーザー`.split(
    /\s+/,
  ),
);

/** Where a sentence turns to requests that the skill does not want. */
const EXCLUSION =
  /\b(?:(?:do not|don['’]t|does not|never) (?:use|trigger|invoke|activate|load|apply|handle|cover)|not (?:intended |meant |suitable )?for|skip (?:for|when|if))\b|不适用|不要用|不用于/i;
/** Numbers, and Japanese particles and verb endings. */
const NO_SUBJECT = /^(?:\d+|\p{sc=Hiragana}+)$/u;

/** A description's sentences, each cut where it starts to say what the skill is not for. */
export function invitingSentences(description: string): string[] {
  return description
    .split("\n")
    .flatMap(sentencesOf)
    .map((sentence) => sentence.slice(0, EXCLUSION.exec(sentence)?.index).trim())
    .filter((sentence) => sentence !== "");
}

/** The words by which sentences attract requests, keyed by stem. */
export function wordUsesIn(sentences: string[]): Map<string, WordUse> {
  const uses = new Map<string, WordUse>();
  for (const sentence of sentences) {
    for (const [position, word] of wordsOf(sentence).entries()) {
      const lower = word.toLowerCase();
      if (lower.length < 2 || FILLER.has(lower) || NO_SUBJECT.test(lower)) continue;
      const stem = stemOf(lower);
      const use = uses.get(stem) ?? { word, count: 0, properLead: 0 };
      use.count += 1;
      if (/[\p{Lu}\d]/u.test(position === 0 ? word.slice(1) : word)) use.properLead += 1;
      else if (word === lower) use.properLead -= 1;
      uses.set(stem, use);
    }
  }
  return uses;
}
