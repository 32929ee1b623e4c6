import type { Block, ParsedSkill } from "@/lib/skill/parsed-skill";
import { isDistinctive, languageOf, plainWordsOf, termsOfWord } from "./terms";

export interface Keyword {
  /** As the body first spells it. */
  word: string;
  line: number;
  weight: number;
}

/** What the skill is about, read from its body alone. */
export interface Body {
  /** Prose that does not merely repeat the description. */
  blocks: Block[];
  /** The text of its paragraphs, lists and tables. */
  prose: string;
  terms: Set<string>;
  /** The terms that it uses several times, in prose or code. */
  recurring: Set<string>;
  /** Most telling first. */
  keywords: Keyword[];
  language: string | null;
}

/** A skill has shown its subject by then, and the cost stays flat for the largest files. */
const READ_CHARACTERS = 16_000;
const BLOCK_CHARACTERS = 1_200;
const RECURRING_USES = 3;
const HEADING_WEIGHT = 3;
const EVERYDAY_WEIGHT = 0.2;
const LANGUAGE_SAMPLE_CHARACTERS = 2_000;

function repeats(text: string, description: string): boolean {
  const [own, other] = [text.toLowerCase().replace(/[.。]$/, ""), description.toLowerCase().replace(/[.。]$/, "")];
  return other.length >= 20 && (own.includes(other) || (own.length >= 40 && other.includes(own)));
}

function openingBlocks(skill: ParsedSkill): Block[] {
  const blocks: Block[] = [];
  let characters = 0;
  for (const block of skill.main.blocks) {
    if (characters > READ_CHARACTERS) break;
    const text = block.text.slice(0, BLOCK_CHARACTERS);
    blocks.push({ ...block, text });
    characters += text.length;
  }
  return blocks;
}

function countKeywords(block: Block, keywords: Map<string, Keyword>): void {
  const weight = block.kind === "heading" ? HEADING_WEIGHT : 1;
  const seen = new Set<string>();
  for (const word of plainWordsOf(block.text.replace(/https?:\/\/\S+/g, " "))) {
    for (const term of termsOfWord(word)) {
      if (seen.has(term)) continue;
      seen.add(term);
      const keyword = keywords.get(term) ?? { word, line: block.line, weight: 0 };
      keyword.weight += isDistinctive(term) ? weight : weight * EVERYDAY_WEIGHT;
      keywords.set(term, keyword);
    }
  }
}

function recurringTermsOf(blocks: Block[]): Set<string> {
  const uses = new Map<string, number>();
  for (const term of blocks.flatMap(({ text }) => plainWordsOf(text).flatMap(termsOfWord))) {
    uses.set(term, (uses.get(term) ?? 0) + 1);
  }
  return new Set([...uses].flatMap(([term, count]) => (count >= RECURRING_USES ? term : [])));
}

export function readBody(skill: ParsedSkill): Body {
  const opening = openingBlocks(skill);
  const isProse = (block: Block): boolean => block.kind !== "code" && block.kind !== "html";
  const blocks = opening.filter((block) => isProse(block) && !repeats(block.text, skill.description));
  const keywords = new Map<string, Keyword>();
  for (const block of blocks) countKeywords(block, keywords);

  const kept = new Set(blocks);
  const rest = new Set(opening.flatMap((block) => (kept.has(block) ? [] : plainWordsOf(block.text))));
  const sample = blocks.map((block) => block.text).join(" ");
  return {
    blocks,
    prose: blocks.flatMap(({ kind, text }) => (kind === "heading" ? [] : text)).join("\n"),
    terms: new Set([...keywords.keys(), ...Array.from(rest).flatMap(termsOfWord)]),
    recurring: recurringTermsOf(opening),
    keywords: Array.from(keywords.values()).sort((left, right) => right.weight - left.weight),
    language: languageOf(sample.slice(0, LANGUAGE_SAMPLE_CHARACTERS)),
  };
}
