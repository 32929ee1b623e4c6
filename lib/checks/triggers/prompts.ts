import type { Options, PromptType } from "@/lib/model/options";
import type { TriggerCase } from "@/lib/model/triggers";
import { clip } from "@/lib/skill/evidence";
import type { Block, ParsedSkill } from "@/lib/skill/parsed-skill";
import type { Body } from "./body";
import { PANEL, SMALL_TALK } from "./panel";
import { isDistinctive, termsOf, wordCountOf } from "./terms";

export type Prompt = Pick<TriggerCase, "type" | "prompt" | "from" | "expected" | "own">;

const EXPECTED: Record<PromptType, TriggerCase["expected"]> = {
  direct: "trigger",
  keyword: "trigger",
  indirect: "trigger",
  ambiguous: "maybe",
  negative: "no-trigger",
};

const KEYWORD_PROMPTS = 4;
const WORDS_PER_KEYWORD_PROMPT = 3;
const INDIRECT_PROMPTS = 6;
const PROMPT_CHARACTERS = 220;
/** Mere sentences about the subject make poor requests, so they only fill up to this many. */
const FEWEST_INDIRECT_PROMPTS = 3;

const USE_HEADING =
  /\bwhen\b|use cases?|trigger|activat|scenario|example (?:prompt|request|quer)|cuándo|quando|quand|wann|когда|何时|场景|触发|使用する|사용 시/i;
const NOT_FOR_HEADING = /\bnot\b|n't|\bnever\b|\bavoid|\bstop\b|\bskip\b|\bno usar|\bnicht\b|\bne pas\b|不/i;
const QUOTED = /"([^"]{2,200})"|“([^”]{2,200})”|[「«]([^」»]{2,200})[」»]/g;
const NO_REQUEST = /^(?:do not|don't|never|not |you are )|\binstead\b/i;
const SPEAKER = /^(?:user|human|prompt|request|usuario|utilisateur|用户|ユーザー)(?: says| asks)?\s*[:：]\s*/i;
const LEAD_IN =
  /^(?:(?:(?:use|invoke|activate) (?:this skill |this |it )?(?:when(?:ever)?|for|to)|when(?:ever)?|this skill)\b)?\s*(?:(?:the |a )?users? (?:asks?|wants?|needs?|says?|mentions?|requests?)(?: to| for| about)?\b)?[\s:]*/i;

export function promptOf(type: PromptType, prompt: string): Prompt {
  return { type, prompt, expected: EXPECTED[type] };
}

export function directPrompt(skill: ParsedSkill): Prompt {
  return promptOf("direct", `Use the ${clip(skill.name, PROMPT_CHARACTERS)} skill for this.`);
}

export function ownPrompts(prompts: Options["prompts"]): Prompt[] {
  return prompts.map(({ type, text }) => ({ ...promptOf(type, text), own: true }));
}

function keywordPrompts({ keywords }: Body, file: string): Prompt[] {
  const leading = keywords.slice(0, KEYWORD_PROMPTS * WORDS_PER_KEYWORD_PROMPT);
  const count = Math.ceil(leading.length / WORDS_PER_KEYWORD_PROMPT);
  // Dealt like cards, so that every prompt gets one of the strongest keywords.
  return leading.slice(0, count).map(({ line }, hand) => {
    const words = leading.filter((_, index) => index % count === hand).map(({ word }) => word);
    return { ...promptOf("keyword", `I need help with: ${words.join(", ")}`), from: { file, line } };
  });
}

function quotedRequestIn(text: string): string | undefined {
  return Array.from(text.matchAll(QUOTED), (match) => match.slice(1).join("")).find(
    (phrase) => termsOf(phrase).size >= 2,
  );
}

/** How like a user's request a block is, from 0 (an example of one) to 3 (just a sentence about the subject). */
function requestIn(block: Block, heading: string): { text: string; rank: number } | null {
  if (block.kind === "heading" || block.kind === "table-header" || NOT_FOR_HEADING.test(heading)) return null;
  const [sentence = ""] = (block.cells?.[0] ?? block.text).split(/(?<=[.!?])\s|(?<=。)/, 1);
  if (SPEAKER.test(block.text)) return { text: quotedRequestIn(block.text) ?? sentence.replace(SPEAKER, ""), rank: 0 };
  if (/[:：]$/.test(sentence) || NO_REQUEST.test(sentence)) return null;
  const text = sentence.replace(LEAD_IN, "");
  if (!USE_HEADING.test(heading)) return { text, rank: block.section <= 2 && block.kind === "paragraph" ? 2 : 3 };
  const quoted = quotedRequestIn(block.text);
  return quoted ? { text: quoted, rank: 0 } : { text, rank: 1 };
}

function indirectPrompts(skill: ParsedSkill, body: Body, subject: Set<string>): Prompt[] {
  const requests = body.blocks.flatMap((block) => {
    const request = requestIn(block, skill.main.sections[block.section]?.heading.slice(0, 200) ?? "");
    return request ? [{ ...request, line: block.line }] : [];
  });
  const prompts = new Map<string, Prompt>();
  for (const { text, rank, line } of requests.sort((left, right) => left.rank - right.rank)) {
    if (prompts.size >= (rank < 2 ? INDIRECT_PROMPTS : FEWEST_INDIRECT_PROMPTS)) break;
    const prompt = clip(text.replaceAll("`", ""), PROMPT_CHARACTERS);
    const terms = Array.from(termsOf(prompt));
    const onSubject = wordCountOf(terms.filter((term) => subject.has(term) && isDistinctive(term)));
    if (wordCountOf(terms) < 2 || (rank >= 2 && onSubject < rank) || prompts.has(prompt)) continue;
    const capitalised = prompt.charAt(0).toUpperCase() + prompt.slice(1);
    prompts.set(prompt, { ...promptOf("indirect", capitalised), from: { file: skill.main.path, line } });
  }
  return Array.from(prompts.values());
}

function ambiguousPrompts({ keywords }: Body, file: string): Prompt[] {
  const keyword = keywords[Math.min(keywords.length - 1, KEYWORD_PROMPTS)];
  if (!keyword) return [];
  const prompt = promptOf("ambiguous", `Could you look at something to do with ${keyword.word}?`);
  return [{ ...prompt, from: { file, line: keyword.line } }];
}

let rivalRequests: { request: string; terms: string[] }[] | undefined;

function negativePrompts(subject: Set<string>): Prompt[] {
  rivalRequests ??= [...SMALL_TALK, ...PANEL.map(({ request }) => request)].map((request) => ({
    request,
    terms: Array.from(termsOf(request)),
  }));
  return rivalRequests
    .filter(({ terms }) => !terms.some((term) => subject.has(term)))
    .map(({ request }) => promptOf("negative", request));
}

/** The five types of prompt. None comes from the description: it would only be tested against itself. */
export function drawPrompts(skill: ParsedSkill, body: Body, subject: Set<string>): Prompt[] {
  return [
    directPrompt(skill),
    ...keywordPrompts(body, skill.main.path),
    ...indirectPrompts(skill, body, subject),
    ...ambiguousPrompts(body, skill.main.path),
    ...negativePrompts(subject),
  ];
}
