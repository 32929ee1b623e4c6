import type { Block, MarkdownDocument } from "@/lib/skill/parsed-skill";
import { normalise } from "@/lib/text/words";
import { createSearch } from "../search";
import type { Language } from "./language";
import { SENTENCE_CUES, TOPIC_CUES, type SentenceCue, type TopicCue } from "./languages/phrasebook";
import { noveltyOf, sharedPhrasesOf } from "./novelty";
import { identifiersIn, type VocabularyTerm, type Vocabulary } from "./terms";
import { proseWordsOf } from "./words";

/** A list item, a table row, or a sentence or two of a paragraph. How the source is wrapped makes no difference. */
export interface ProsePassage {
  block: Block;
  /** Normalised, with inline code kept. */
  text: string;
  /** The words outside inline code. */
  words: string[];
  codeSpans: string[];
  opensBlock: boolean;
}

export interface Statement extends ProsePassage {
  /** Its length in English words. */
  size: number;
  /** The term of each of its words. */
  tokens: VocabularyTerm[];
  cues: ReadonlySet<SentenceCue>;
  /** What the headings, table header or lead-in above it announce. */
  topics: ReadonlySet<TopicCue>;
  /** The distinct terms, in prose and code, that could name part of a subject. */
  terms: VocabularyTerm[];
  /** How many of its words fit advice on any subject. */
  hollowWords: number;
  longWords: number;
  /** Has a form that the rubrics reward: a warning, a reason, a contrast, a condition or a question. */
  isAdvice: boolean;
  /** From 0, for a copy of earlier statements, to 1. */
  novelty: number;
  /** How many of its phrases the skill uses elsewhere too. */
  sharedPhrases: number;
}

const PROSE_KINDS = new Set<Block["kind"]>(["paragraph", "list-item", "table-row"]);
const SENTENCE_END = /(?<=[.!?]) (?=\S)|(?<=[。！？।؟])/;
const MAY_HOLD_SENTENCES = /[.!?] |[。！？।؟]/;
const CODE_SPAN = /`[^`]{1,300}`/g;
const NOT_PROSE = /`[^`]{1,300}`|\bhttps?:\/\/[^\s)]+/g;
/** A short sentence stays with the next one, which often holds its reason. */
const PASSAGE_WORDS = 14;
/** Text without full stops is cut too, so that every pattern meets short input. */
const LONGEST_SENTENCE = 800;
const PIECE = new RegExp(`[^]{1,${LONGEST_SENTENCE}}`, "g");
const LEAD_IN_WORDS = 8;
const bitOf = (cue: SentenceCue): number => 1 << SENTENCE_CUES.indexOf(cue);
const WARNING = bitOf("warning");
const REFLECTION = bitOf("reflection");
const ADVICE = WARNING | REFLECTION | bitOf("reason") | bitOf("contrast") | bitOf("condition");
const NO_TOPICS: ReadonlySet<TopicCue> = new Set();

function sentencesOf(block: Block): string[] {
  const whole = normalise(block.text);
  const sentences = block.kind !== "table-row" && MAY_HOLD_SENTENCES.test(whole) ? whole.split(SENTENCE_END) : [whole];
  if (whole.length <= LONGEST_SENTENCE) return whole === "" ? [] : sentences;
  return sentences.flatMap((sentence) => sentence.match(PIECE) ?? []);
}

/** Stops after `limit` passages. */
export function readPassages(document: MarkdownDocument, limit: number): ProsePassage[] {
  const passages: ProsePassage[] = [];
  for (const block of document.blocks.filter(({ kind }) => PROSE_KINDS.has(kind))) {
    let open: ProsePassage | undefined;
    for (const text of sentencesOf(block)) {
      const codeSpans: string[] = (text.includes("`") && text.match(CODE_SPAN)) || [];
      const words = proseWordsOf(codeSpans.length > 0 || text.includes("://") ? text.replace(NOT_PROSE, " ") : text);
      if (open && open.words.length < PASSAGE_WORDS && open.text.length < LONGEST_SENTENCE / 2) {
        open.text += ` ${text}`;
        open.words.push(...words);
        open.codeSpans.push(...codeSpans);
        continue;
      }
      if (passages.length === limit) return passages;
      open = { block, text, words, codeSpans, opensBlock: !open };
      passages.push(open);
    }
  }
  return passages;
}

function topicsIn(label: string, language: Language): TopicCue[] {
  const text = normalise(label.slice(0, 200)).replace(/[:：]$/, "");
  return TOPIC_CUES.filter((cue) => language.says(cue, text));
}

/** The topics of each section's own heading. The title names the skill, not a topic. */
export function headingTopics(document: MarkdownDocument, language: Language): TopicCue[][] {
  return document.sections.map(({ heading, depth }, index) =>
    index === 1 && depth === 1 ? [] : topicsIn(heading, language),
  );
}

function topicsByBlock(
  document: MarkdownDocument,
  headings: TopicCue[][],
  language: Language,
): Map<Block, ReadonlySet<TopicCue>> {
  const byBlock = new Map<Block, ReadonlySet<TopicCue>>();
  const widened = (topics: ReadonlySet<TopicCue>, more: TopicCue[]): ReadonlySet<TopicCue> =>
    more.length === 0 ? topics : new Set([...topics, ...more]);
  const above: ReadonlySet<TopicCue>[] = [];
  document.sections.forEach((section, index) => {
    above.length = section.depth;
    const inherited = widened(above.findLast(Boolean) ?? NO_TOPICS, headings[index] ?? []);
    above[section.depth] = inherited;
    let current = inherited;
    for (const block of section.blocks) {
      const isLeadIn =
        block.kind === "paragraph" && /[:：]$/.test(block.text) && block.text.split(" ", 20).length <= LEAD_IN_WORDS;
      if (block.kind === "paragraph") current = inherited;
      if (current.size > 0) byBlock.set(block, current);
      if (isLeadIn || block.kind === "table-header") current = widened(inherited, topicsIn(block.text, language));
    }
  });
  return byBlock;
}

/** For each passage, one bit for each of `SENTENCE_CUES`. */
function cueBitsOf(passages: ProsePassage[], language: Language): Uint16Array {
  const bits = new Uint16Array(passages.length);
  const search = createSearch(passages.map(({ text }) => text));
  const mark = (indexes: number[], bit: number): void =>
    indexes.forEach((index) => (bits[index] = (bits[index] as number) | bit));
  mark(search(/[❌⛔⚠]|🚫/gm), WARNING);
  mark(search(/[?？؟]/gm), REFLECTION);
  for (const cue of SENTENCE_CUES) mark(language.saying(cue, search), bitOf(cue));
  return bits;
}

/** Statements that do the same things share one set. */
const cueSets = new Array<ReadonlySet<SentenceCue> | undefined>(1 << SENTENCE_CUES.length);
/** A word of this many letters is usually an abstraction. */
const LONG_WORD = 9;

export function readStatements(
  document: MarkdownDocument,
  passages: ProsePassage[],
  headings: TopicCue[][],
  language: Language,
  vocabulary: Vocabulary,
): Statement[] {
  const topicsOf = topicsByBlock(document, headings, language);
  const cueBits = cueBitsOf(passages, language);
  const statements = passages.map(({ block, text, words, codeSpans, opensBlock }, index): Statement => {
    const tokens = words.map(vocabulary.termOf);
    const named = codeSpans.length > 0 ? tokens.concat(identifiersIn(codeSpans.join()).map(vocabulary.termOf)) : tokens;
    const terms: VocabularyTerm[] = [];
    let hollowWords = 0;
    let longWords = 0;
    for (let at = 0; at < named.length; at++) {
      const term = named[at] as VocabularyTerm;
      if (term.isName && term.lastUse !== index) terms.push(term);
      term.lastUse = index;
      if (at >= words.length) continue;
      if (term.isHollow) hollowWords++;
      if ((words[at] as string).length >= LONG_WORD) longWords++;
    }
    const bits = cueBits[index] as number;
    const cues = (cueSets[bits] ??= new Set(SENTENCE_CUES.filter((cue) => bits & bitOf(cue))));
    const topics = topicsOf.get(block) ?? NO_TOPICS;
    const isAdvice = (bits & ADVICE) !== 0 || topics.has("pitfalls");
    return {
      block,
      text,
      words,
      codeSpans,
      opensBlock,
      size: words.length * language.wordWorth,
      tokens,
      cues,
      topics,
      terms,
      hollowWords,
      longWords,
      isAdvice,
      novelty: 0,
      sharedPhrases: 0,
    };
  });
  const novelty = noveltyOf(statements, vocabulary);
  const sharedPhrases = sharedPhrasesOf(statements, vocabulary);
  statements.forEach((statement, index) => {
    statement.novelty = novelty[index] ?? 0;
    statement.sharedPhrases = sharedPhrases[index] ?? 0;
  });
  return statements;
}
