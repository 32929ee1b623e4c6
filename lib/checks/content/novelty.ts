import { ramp } from "./scale";
import type { VocabularyTerm, Vocabulary } from "./terms";

interface Wording {
  tokens: VocabularyTerm[];
  codeSpans: string[];
}

/** How far apart two uses of a word pair echo each other, and over how many statements on either side echoes are pooled. */
const ECHO_DISTANCE = 30;
const POOL = 5;
/** Short entries, such as those of a list of options, are alike by nature. */
const SENTENCE_WORDS = 6;
/** A sentence's frame is its grammar words. One that has this many may be used this often at full worth. */
const FRAME_WORDS = 4;
const FREE_FRAMES = 3;

interface PairCounts {
  pairs: number;
  unseen: number;
  echoed: number;
}

function countPairs(wordings: Wording[], { terms, termOf }: Vocabulary): PairCounts[] {
  // Swapping a name in code does not make a sentence new, but a short entry in a list may be little else.
  const sequences = wordings.map(({ tokens, codeSpans }) =>
    tokens.length < 4 && codeSpans.length > 0 ? tokens.concat(codeSpans.map(termOf)) : tokens,
  );
  const counts = sequences.map(({ length }) => ({ pairs: length, unseen: 0, echoed: 0 }));
  // Twice the position of a pair's last use, plus one if that use was itself an echo.
  const lastUses = new Map<number, number>();
  counts.forEach((own, position) => {
    let previous = 0;
    const sequence = sequences[position] as VocabularyTerm[];
    for (let at = 0; at < sequence.length; at++) {
      const { id } = sequence[at] as VocabularyTerm;
      const pair = previous * terms.length + id;
      const last = lastUses.get(pair);
      const isEcho = last !== undefined && position - (last >> 1) <= ECHO_DISTANCE;
      if (last === undefined) own.unseen++;
      else if (isEcho) {
        own.echoed++;
        if (last % 2 === 0) (counts[last >> 1] as PairCounts).echoed++;
      }
      lastUses.set(pair, position * 2 + Number(isEcho));
      previous = id + 1;
    }
  });
  return counts;
}

function frameWorths(wordings: Wording[]): number[] {
  const uses = new Map<number, number>();
  const frames = wordings.map(({ tokens }) => {
    let hash = 0;
    let length = 0;
    for (let at = 0; at < tokens.length; at++) {
      const { id, isGrammar } = tokens[at] as VocabularyTerm;
      if (!isGrammar) continue;
      hash = (Math.imul(hash, 0x9e3779b1) + id + 1) | 0;
      length++;
    }
    if (length < FRAME_WORDS) return null;
    uses.set(hash, (uses.get(hash) ?? 0) + 1);
    return hash;
  });
  return frames.map((frame) => (frame === null ? 1 : Math.min(1, FREE_FRAMES / (uses.get(frame) ?? 1)) ** 2));
}

/** A phrase used in more statements than this is a formula, not a name for something. */
const MOST_PHRASE_USES = 4;
/** A word that stands beside more words than this meets some of them twice by chance. */
const FREE_PARTNERS = 8;

/** For each statement, how many of its pairs of neighbouring names, such as “gap sensor”, occur elsewhere too. */
export function sharedPhrasesOf(wordings: Wording[], { terms }: Vocabulary): number[] {
  const uses = new Map<number, number>();
  const partners = new Uint16Array(terms.length);
  const phrases = wordings.map(({ tokens }) => {
    const own: number[] = [];
    for (let index = 1; index < tokens.length; index++) {
      const first = tokens[index - 1] as VocabularyTerm;
      const second = tokens[index] as VocabularyTerm;
      const phrase = first.id * terms.length + second.id;
      if (!first.isName || !second.isName || own.includes(phrase)) continue;
      own.push(phrase);
      const before = uses.get(phrase) ?? 0;
      uses.set(phrase, before + 1);
      if (before > 0) continue;
      partners[first.id] = (partners[first.id] as number) + 1;
      partners[second.id] = (partners[second.id] as number) + 1;
    }
    return own;
  });
  return phrases.map((own) => {
    let shared = 0;
    for (let at = 0; at < own.length; at++) {
      const phrase = own[at] as number;
      const count = uses.get(phrase) ?? 0;
      if (count === 1 || count > MOST_PHRASE_USES) continue;
      const most = Math.max(partners[Math.floor(phrase / terms.length)] ?? 0, partners[phrase % terms.length] ?? 0);
      shared += Math.min(1, FREE_PARTNERS / most);
    }
    return shared;
  });
}

/**
 * From 0 to 1 for each statement. Three things lower it: copying earlier text, lying in a stretch that keeps
 * reshuffling the same phrases, and filling in a sentence frame that many others share.
 */
export function noveltyOf(wordings: Wording[], vocabulary: Vocabulary): number[] {
  const counts = countPairs(wordings, vocabulary);
  const frames = frameWorths(wordings);
  return counts.map(({ pairs, unseen }, index) => {
    if (pairs === 0) return 0;
    let pooled = 0;
    let echoed = 0;
    for (let near = Math.max(0, index - POOL); pairs >= SENTENCE_WORDS && near <= index + POOL; near++) {
      const each = counts[near];
      if (!each || each.pairs < SENTENCE_WORDS) continue;
      pooled += each.pairs;
      echoed += each.echoed;
    }
    const reshuffled = ramp(echoed / (pooled + 10), 0.38, 0.55);
    return ramp(unseen / pairs, 0.3, 0.65) * (1 - reshuffled) * (frames[index] ?? 1);
  });
}
