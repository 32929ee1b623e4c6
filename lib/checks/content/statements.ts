import type { Block, MarkdownDocument } from "@/lib/skill/parsed-skill";
import type { Language } from "./language";
import { SENTENCE_CUES, TOPIC_CUES, type SentenceCue, type TopicCue } from "./languages/phrasebook";
import { noveltyOf } from "./novelty";
import { sumOf } from "./scale";
import { termsOf } from "./terms";
import { normalise, stemOf, wordsOf } from "./words";

/** A list item, a table row, or a sentence or two of a paragraph. How the source is wrapped makes no difference. */
export interface Passage {
  block: Block;
  /** Normalised, with inline code kept. */
  text: string;
  /** The words outside inline code. */
  words: string[];
  codeSpans: string[];
  opensBlock: boolean;
}

export interface Statement extends Passage {
  stems: string[];
  cues: Set<SentenceCue>;
  /** What the headings, table header or lead-in above it announce. */
  topics: Set<TopicCue>;
  terms: Set<string>;
  /** How many of its words fit advice on any subject. */
  hollowWords: number;
  /** Has a form that the rubrics reward: a warning, a reason, a contrast, a condition or a question. */
  isAdvice: boolean;
  /** From 0, for a copy of earlier statements, to 1. */
  novelty: number;
}

const PROSE_KINDS = new Set<Block["kind"]>(["paragraph", "list-item", "table-row"]);
const SENTENCE_END = /(?<=[.!?]) (?=\S)|(?<=[。！？])/;
const CODE_SPAN = /`[^`]{1,300}`/g;
const NOT_PROSE = /`[^`]{1,300}`|\bhttps?:\/\/[^\s)]+/g;
/** A short sentence stays with the next one, which often holds its reason. */
const PASSAGE_WORDS = 14;
/** Text without full stops is cut too, so that every pattern meets short input. */
const LONGEST_SENTENCE = 800;
const LEAD_IN_WORDS = 8;
const ADVICE_CUES: SentenceCue[] = ["warning", "reason", "contrast", "condition", "reflection"];

function* sentencesOf(block: Block): Generator<string> {
  const whole = normalise(block.text);
  for (const sentence of block.kind === "table-row" ? [whole] : whole.split(SENTENCE_END)) {
    for (let start = 0; start < sentence.length; start += LONGEST_SENTENCE) {
      yield sentence.slice(start, start + LONGEST_SENTENCE);
    }
  }
}

/** Stops after `limit` passages. */
export function readPassages(document: MarkdownDocument, limit: number): Passage[] {
  const passages: Passage[] = [];
  for (const block of document.blocks.filter(({ kind }) => PROSE_KINDS.has(kind))) {
    let open: Passage | undefined;
    for (const text of sentencesOf(block)) {
      const codeSpans = text.includes("`") ? [...(text.match(CODE_SPAN) ?? [])] : [];
      const words = wordsOf(text.replace(NOT_PROSE, " "));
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
): Map<Block, Set<TopicCue>> {
  const byBlock = new Map<Block, Set<TopicCue>>();
  const above: TopicCue[][] = [];
  document.sections.forEach((section, index) => {
    above.length = section.depth;
    above[section.depth] = headings[index] ?? [];
    const inherited = new Set(section.blocks.length > 0 ? above.flat() : []);
    let current = inherited;
    for (const block of section.blocks) {
      const isLeadIn =
        block.kind === "paragraph" && /[:：]$/.test(block.text) && block.text.split(" ", 20).length <= LEAD_IN_WORDS;
      if (block.kind === "paragraph") current = inherited;
      byBlock.set(block, current);
      if (isLeadIn || block.kind === "table-header")
        current = new Set([...inherited, ...topicsIn(block.text, language)]);
    }
  });
  return byBlock;
}

export function readStatements(
  document: MarkdownDocument,
  passages: Passage[],
  headings: TopicCue[][],
  language: Language,
): Statement[] {
  const topicsOf = topicsByBlock(document, headings, language);
  const wordings = passages.map(({ words, codeSpans }) => ({ stems: words.map(stemOf), codeSpans }));
  const novelty = noveltyOf(wordings, language);
  return passages.map(({ block, text, words, codeSpans, opensBlock }, index): Statement => {
    const cues = new Set(SENTENCE_CUES.filter((cue) => language.says(cue, text)));
    if (/[❌🚫⛔⚠]/u.test(text)) cues.add("warning");
    if (/[?？]/.test(text)) cues.add("reflection");
    const topics = topicsOf.get(block) ?? new Set();
    const stems = wordings[index]?.stems ?? [];
    return {
      block,
      text,
      words,
      codeSpans,
      opensBlock,
      stems,
      cues,
      topics,
      terms: termsOf({ stems, codeSpans }, language),
      hollowWords: sumOf(stems, (stem) => Number(language.isHollow(stem))),
      isAdvice: topics.has("pitfalls") || ADVICE_CUES.some((cue) => cues.has(cue)),
      novelty: novelty[index] ?? 0,
    };
  });
}
