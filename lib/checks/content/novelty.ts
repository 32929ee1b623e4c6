import type { Language } from "./language";
import { ramp } from "./scale";

interface Wording {
  stems: string[];
  codeSpans: string[];
}

/** How far apart two uses of a word pair echo each other, and over how many statements on either side echoes are pooled. */
const ECHO_DISTANCE = 30;
const POOL = 5;
/** Short entries, such as those of a list of options, are alike by nature. */
const SENTENCE_WORDS = 6;
/** A sentence's frame is its grammar words. One that has this many may be used this often at full worth. */
const FRAME_WORDS = 4;
const FREE_FRAMES = 4;

interface PairCounts {
  pairs: number;
  unseen: number;
  echoed: number;
}

function countPairs(wordings: Wording[]): PairCounts[] {
  const lastUse = new Map<string, { position: number; counts: PairCounts; isEcho: boolean }>();
  return wordings.map(({ stems, codeSpans }, position) => {
    // Swapping a name in code does not make a sentence new, but a short entry in a list may be little else.
    const tokens = stems.length < 4 ? [...stems, ...codeSpans] : stems;
    const counts = { pairs: tokens.length, unseen: 0, echoed: 0 };
    let previous = "";
    for (const token of tokens) {
      const pair = `${previous} ${token}`;
      const last = lastUse.get(pair);
      const isEcho = last !== undefined && position - last.position <= ECHO_DISTANCE;
      if (!last) counts.unseen++;
      if (isEcho) counts.echoed++;
      if (isEcho && !last.isEcho) last.counts.echoed++;
      lastUse.set(pair, { position, counts, isEcho });
      previous = token;
    }
    return counts;
  });
}

function frameWorths(wordings: Wording[], language: Language): number[] {
  const uses = new Map<string, number>();
  const frames = wordings.map(({ stems }) => {
    const grammar = stems.filter(language.isGrammar);
    const frame = grammar.length < FRAME_WORDS ? null : grammar.join(" ");
    if (frame) uses.set(frame, (uses.get(frame) ?? 0) + 1);
    return frame;
  });
  return frames.map((frame) => (frame ? Math.min(1, FREE_FRAMES / (uses.get(frame) ?? 1)) ** 2 : 1));
}

/**
 * From 0 to 1 for each statement. Three things lower it: copying earlier text, lying in a stretch that keeps
 * reshuffling the same phrases, and filling in a sentence frame that many others share.
 */
export function noveltyOf(wordings: Wording[], language: Language): number[] {
  const counts = countPairs(wordings);
  const frames = frameWorths(wordings, language);
  return counts.map(({ pairs, unseen }, index) => {
    if (pairs === 0) return 0;
    let [pooled, echoed] = [0, 0];
    for (const each of pairs < SENTENCE_WORDS ? [] : counts.slice(Math.max(0, index - POOL), index + POOL + 1)) {
      if (each.pairs < SENTENCE_WORDS) continue;
      pooled += each.pairs;
      echoed += each.echoed;
    }
    const reshuffled = ramp(echoed / (pooled + 10), 0.38, 0.55);
    return ramp(unseen / pairs, 0.3, 0.65) * (1 - reshuffled) * (frames[index] ?? 1);
  });
}
