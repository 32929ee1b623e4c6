import { eachEntry, MEANINGS } from "./lexicon";
import { addTo, hasOneOfEach, SET_SIZE } from "./meaning-set";
import type { Term } from "./signs";
import { SENTENCE_BREAK, wordsOf } from "./words";

/** A word's meaning, first and last position, and offset. */
const FIELDS = 4;
const [FROM, TO, START] = [1, 2, 3];

/** The ending of a host's name, such as "net" or "example", is also a plain word. */
const STRANGER = MEANINGS.indexOf("stranger");

const doubled = (old: Int32Array): Int32Array<ArrayBuffer> => {
  const grown = new Int32Array(old.length * 2);
  grown.set(old);
  return grown;
};

/** The meanings of a whole text, sentence by sentence. They are kept as numbers, since there may be a million. */
export class Survey {
  sentenceCount = 0;
  private marks = new Int32Array(FIELDS << 14);
  /** Where each sentence's marks start, and after them where the last one's end. */
  private bounds = new Int32Array(1 << 11);
  private sets = new Int32Array(SET_SIZE << 11);
  private readonly inOtherLanguages = new Set<number>();
  private readonly reached = new Int32Array(8);

  /** Replaces what was read before. */
  read(text: string): void {
    const words = wordsOf(text);
    const { positions, starts } = words;
    let [size, sentence, lastPosition] = [0, -1, -SENTENCE_BREAK];
    this.inOtherLanguages.clear();
    eachEntry(words, ({ meanings, isEnglish }, first, last) => {
      const from = positions[first] as number;
      if (
        meanings.length === 1 &&
        meanings[0] === STRANGER &&
        first === last &&
        text[(starts[first] as number) - 1] !== "."
      )
        return;
      if (from - lastPosition >= SENTENCE_BREAK) this.startSentence(++sentence, size);
      lastPosition = from;
      if (!isEnglish) this.inOtherLanguages.add(sentence);
      if (size + meanings.length * FIELDS > this.marks.length) this.marks = doubled(this.marks);
      const { marks, sets } = this;
      for (let index = 0; index < meanings.length; index++, size += FIELDS) {
        addTo(sets, sentence * SET_SIZE, (marks[size] = meanings[index] as number));
        marks[size + FROM] = from;
        marks[size + TO] = positions[last] as number;
        marks[size + START] = starts[first] as number;
      }
    });
    this.sentenceCount = sentence + 1;
    this.startSentence(sentence + 1, size);
  }

  private startSentence(sentence: number, size: number): void {
    if (sentence >= this.bounds.length) [this.bounds, this.sets] = [doubled(this.bounds), doubled(this.sets)];
    this.bounds[sentence] = size;
    for (let at = sentence * SET_SIZE; at < (sentence + 1) * SET_SIZE; at++) this.sets[at] = 0;
  }

  /** Visits each meaning of a sentence once. */
  eachMeaning(sentence: number, visit: (meaning: number, sentence: number) => void): void {
    for (let part = 0; part < SET_SIZE; part++)
      for (let bits = this.sets[sentence * SET_SIZE + part] as number; bits !== 0; bits &= bits - 1)
        visit(part * 32 + 31 - Math.clz32(bits & -bits), sentence);
  }

  /** The offsets of a meaning's words. */
  startsOf(sentence: number, meaning: number): number[] {
    const starts: number[] = [];
    for (let at = this.bounds[sentence] as number; at < (this.bounds[sentence + 1] as number); at += FIELDS)
      if (this.marks[at] === meaning) starts.push(this.marks[at + START] as number);
    return starts;
  }

  /** About how many characters lie between two sentences. */
  gapBetween(earlier: number, later: number): number {
    const { marks, bounds } = this;
    const lastOfEarlier = (bounds[earlier + 1] as number) - FIELDS;
    return (marks[(bounds[later] as number) + START] as number) - (marks[lastOfEarlier + START] as number);
  }

  hasOneOfEach(sentence: number, lists: number[][]): boolean {
    return hasOneOfEach(this.sets, sentence * SET_SIZE, lists);
  }

  /** Whether the term's words are in the sentence, in their order and near enough. Mood and hosts are not looked at. */
  has(sentence: number, { links, needs }: Term): boolean {
    if (!this.hasOneOfEach(sentence, needs)) return false;
    if (needs.length === 1 || this.inOtherLanguages.has(sentence)) return true;
    const { marks, reached } = this;
    for (let link = 0; link < needs.length; link++) reached[link] = -SENTENCE_BREAK;
    for (let at = this.bounds[sentence] as number; at < (this.bounds[sentence + 1] as number); at += FIELDS) {
      for (let link = needs.length - 1; link >= 0; link--) {
        const gap = link === 0 ? 0 : (marks[at + FROM] as number) - (reached[link - 1] as number);
        if (gap > (links[link]?.within ?? 0) || !(needs[link] as number[]).includes(marks[at] as number)) continue;
        if (link === needs.length - 1) return true;
        reached[link] = Math.max(reached[link] as number, marks[at + TO] as number);
      }
    }
    return false;
  }
}
