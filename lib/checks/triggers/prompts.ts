import type { Options, PromptType } from "@/lib/model/options";
import type { TriggerCase } from "@/lib/model/triggers";
import { clip } from "@/lib/skill/evidence";
import type { Block, ParsedSkill } from "@/lib/skill/parsed-skill";
import { sentencesOf } from "@/lib/text/sentences";
import type { Body } from "./body";
import { PANEL, SMALL_TALK } from "./panel";
import { asRequest, startsWithVerb } from "./requests";
import { lineOfRequest, type ShippedSet } from "./shipped-set";
import { isDistinctive, termsOf } from "./terms";

export type Prompt = Pick<TriggerCase, "type" | "prompt" | "from" | "expected" | "own">;

const EXPECTED: Record<PromptType, TriggerCase["expected"]> = {
  direct: "trigger",
  keyword: "trigger",
  indirect: "trigger",
  ambiguous: "maybe",
  negative: "no-trigger",
};

const MOST = { keyword: 3, indirect: 6, shipped: 50 };
const PROMPT_CHARACTERS = 220;
const SHIPPED_CHARACTERS = 2_000;

const USE_HEADING =
  /\bwhen to (?:use|activate|apply|invoke|trigger)|\buse (?:this skill |this )?when|\buse cases?$|^trigger(?:s| phrases| examples)?$|\bexample (?:prompt|request|quer)|cuándo|quando usar|quand|^wann|^когда|何时使用|使用场景|触发|使用する|사용 시/i;
/** A heading or lead-in over what the skill is not for. */
const NOT_FOR =
  /\b(?:not|never|avoid|stop|skip|except\w*|unless|instead|out of scope|no usar|nicht|ne pas)\b|n't|不|しない|❌/i;
const QUOTED = /"([^"]{2,200})"|“([^”]{2,200})”|[「«]([^」»]{2,200})[」»]/g;
const SPEAKER = /^(?:user|human|usuario|utilisateur|用户|ユーザー)(?: says| asks)?\s*[:：]\s*/i;
/** A heading that names a part of the document, and no task. */
const PART_OF_DOCUMENT =
  /\d|[:(/&+]| - |\b(?:overview|reference|guide\w*|quick|step|phase|rules?|structure|format|template|example|checklist|practices|tips|notes?|patterns?|principles?|core|key|common|types|when|what|why|how|about|with|and|vs)s?\b/i;

/** A title such as "Sourdough troubleshooting" names work. "Sourdough doctor" names only the skill. */
const NAMES_WORK = /(?:ing|[st]ion|ment|sis|review|audit)s?$/i;
const INTRODUCES_USES = /\b(?:use|when|whenever|for|if|apply|invoke|activate)\b|[^\0-\x7f]/i;

export function promptOf(type: PromptType, prompt: string): Prompt {
  return { type, prompt, expected: EXPECTED[type] };
}

export function directPrompt(skill: ParsedSkill): Prompt {
  return promptOf("direct", `Use the ${clip(skill.name, PROMPT_CHARACTERS)} skill for this.`);
}

export function ownPrompts(prompts: Options["prompts"]): Prompt[] {
  return prompts.map(({ type, text }) => ({ ...promptOf(type, text), own: true }));
}

export function shippedPrompts({ file, requests }: ShippedSet): Prompt[] {
  return requests.slice(0, MOST.shipped).map(({ type, text }) => ({
    ...promptOf(type, clip(text, SHIPPED_CHARACTERS)),
    from: { file: file.path, line: lineOfRequest(file, text) },
  }));
}

/** The first few distinct requests, each with its line. */
function promptsOf(type: "keyword" | "indirect", found: [string | null, Block][], file: string): Prompt[] {
  const prompts = new Map<string, Prompt>();
  for (const [text, { line }] of found) {
    if (!text || text.length > PROMPT_CHARACTERS || termsOf(text).size < 2 || prompts.has(text)) continue;
    prompts.set(text, { ...promptOf(type, text), from: { file, line } });
  }
  return [...prompts.values()].slice(0, MOST[type]);
}

/** From the title, and from headings that name a task on the skill's own subject, such as "Merge PDFs". */
function keywordPrompts(skill: ParsedSkill, { blocks, language, prose }: Body): Prompt[] {
  if (language !== "english" && language !== null) return [];
  const nameTerms = termsOf(skill.name);
  const found = blocks.flatMap((block): [string | null, Block][] => {
    const text = block.text.replace(/ (?:skill|guide)$/i, "");
    const isOnSubject = [...termsOf(text)].some((term) => nameTerms.has(term) && isDistinctive(term));
    if (block.kind !== "heading" || !isOnSubject || PART_OF_DOCUMENT.test(text) || NOT_FOR.test(text)) return [];
    const isTask = startsWithVerb(text) || (block.depth === 1 && NAMES_WORK.test(text));
    return isTask ? [[asRequest(text, prose), block]] : [];
  });
  return promptsOf("keyword", found, skill.main.path);
}

function quotedRequestIn(text: string): string | undefined {
  return Array.from(text.matchAll(QUOTED), (match) => match.slice(1).join("")).find(
    (phrase) => termsOf(phrase).size >= 2 && !/[[{<]|\.\.\.|…|\bX\b/.test(phrase),
  );
}

/** From example requests, and from the cases listed under "When to use", but never from its exceptions. */
function indirectPrompts(skill: ParsedSkill, { blocks, language, prose }: Body): Prompt[] {
  const quoted: [string | null, Block][] = [];
  const listed: [string | null, Block][] = [];
  let leadIn = "";
  for (const block of blocks) {
    const heading = skill.main.sections[block.section]?.heading.slice(0, 200) ?? "";
    const isItem = block.kind === "list-item" && block.depth === 1;
    if (block.kind === "heading" || block.kind === "paragraph") leadIn = block.kind === "heading" ? "" : block.text;
    if (NOT_FOR.test(heading) || NOT_FOR.test(sentencesOf(leadIn).at(-1) ?? "") || block.text.startsWith("❌"))
      continue;
    if (SPEAKER.test(block.text)) quoted.push([quotedRequestIn(block.text) ?? null, block]);
    if (!isItem || !USE_HEADING.test(heading) || (leadIn !== "" && !INTRODUCES_USES.test(leadIn))) continue;
    const [sentence = ""] = sentencesOf(block.text.replace(/^[✅✓✔] */u, ""));
    // Of "Label: what it means", the label is the case.
    const [head = ""] = sentence.split(/: | [-–—] | \(/);
    if (/["“「«]/.test(block.text))
      quoted.push([/^(?:not|don't|do not|never)\b/i.test(head) ? null : (quotedRequestIn(block.text) ?? null), block]);
    else listed.push([language === "english" || language === null ? asRequest(head, prose) : head, block]);
  }
  return promptsOf("indirect", [...quoted, ...listed], skill.main.path);
}

/** A mere mention of the subject: the word of the skill's name that its body uses most. */
function ambiguousPrompts(skill: ParsedSkill, { keywords, language }: Body): Prompt[] {
  const nameWords = skill.name.split("-", 20);
  const keyword = keywords.slice(0, 5).find(({ word }) => word.length >= 3 && nameWords.includes(word));
  if (!keyword || (language !== "english" && language !== null)) return [];
  const prompt = promptOf("ambiguous", `I have a general question on the topic “${keyword.word}”.`);
  return [{ ...prompt, from: { file: skill.main.path, line: keyword.line } }];
}

let rivalRequests: { request: string; terms: string[] }[] | undefined;

/** Requests on other subjects than the skill's. */
export function negativePrompts(subject: Set<string>): Prompt[] {
  rivalRequests ??= [...SMALL_TALK, ...PANEL.map(({ request }) => request)].map((request) => ({
    request,
    terms: Array.from(termsOf(request)),
  }));
  return rivalRequests
    .filter(({ terms }) => !terms.some((term) => subject.has(term)))
    .map(({ request }) => promptOf("negative", request));
}

/** As many as the body gives good ones for. None comes from the description: it would only be tested against itself. */
export function drawPrompts(skill: ParsedSkill, body: Body): Prompt[] {
  return [...keywordPrompts(skill, body), ...indirectPrompts(skill, body), ...ambiguousPrompts(skill, body)];
}
