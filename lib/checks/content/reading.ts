import type { Block, MarkdownDocument, ParsedSkill } from "@/lib/skill/parsed-skill";
import { normalise } from "@/lib/text/words";
import { readCompanions, type Companions } from "./companions";
import { readDescription, type DescriptionFacts } from "./description";
import { detectLanguage, type Language } from "./language";
import type { TopicCue } from "./languages/phrasebook";
import { readSamples, type Sample } from "./samples";
import { specificLimitsOf, withoutEmptyScaffolding } from "./scaffolding";
import { headingTopics, readPassages, readStatements, type Statement } from "./statements";
import { createVocabulary, identifiersIn, type VocabularyTerm } from "./terms";
import { proseWordsOf } from "./words";

/** What SKILL.md says and how it is laid out, read once for every signal. Nothing here is fitted. */
export interface SkillReading {
  skill: ParsedSkill;
  /** SKILL.md, or the opening part of an enormous one. */
  main: MarkdownDocument;
  /** Whether some of it was left unread for its size. */
  isPartial: boolean;
  language: Language;
  statements: Statement[];
  /** By `id`. */
  terms: VocabularyTerm[];
  /** The terms of its code blocks and headings. */
  structure: VocabularyTerm[];
  /** The terms of its name and description. */
  announced: VocabularyTerm[];
  samples: Sample[];
  /** By section index. */
  headings: TopicCue[][];
  description: DescriptionFacts;
  companions: Companions;
  /** The heading or table that says what the skill is not for. */
  scopeBoundary: Block | null;
  /** Whether the exclusions and the Scope Boundary name something, which is what earns their points. */
  specificLimits: { exclusions: boolean; scopeBoundary: boolean };
  /** Lines as saved, which is what the rubrics' size bands count. */
  lines: number;
  /** Lines if no paragraph were wrapped. */
  unwrappedLines: number;
}

/** Blocks or passages. The longest public skills have about half as many, and no rubric rewards more. */
const MOST_PARTS = 5_000;

function openingOf(document: MarkdownDocument): MarkdownDocument {
  const firstUnread = document.blocks[MOST_PARTS];
  if (!firstUnread) return document;
  const sections = document.sections
    .filter(({ line }) => line < firstUnread.line)
    .map((section) => ({ ...section, blocks: section.blocks.filter(({ line }) => line < firstUnread.line) }));
  return { ...document, blocks: document.blocks.filter(({ line }) => line < firstUnread.line), sections };
}

export function readSkill(skill: ParsedSkill): SkillReading {
  const main = openingOf(skill.main);
  const passages = readPassages(main, MOST_PARTS);
  const language = detectLanguage(passages);
  const headings = headingTopics(main, language);
  const vocabulary = createVocabulary(language);
  const { statements, companions } = withoutEmptyScaffolding(skill, language, {
    statements: readStatements(main, passages, headings, language, vocabulary),
    companions: readCompanions(skill, language),
  });
  const samples = readSamples(main);
  const description = readDescription(skill, language);
  const code = samples.map(({ block }) => block.text).join("\n");
  const titles = main.sections.map(({ heading }) => heading).join("\n");
  const lines = main.lines.length - Number(main.lines.at(-1) === "");
  const wrapped = skill.main.blocks
    .filter((block) => block.kind === "paragraph" || block.kind === "list-item")
    .reduce((sum, block) => sum + block.endLine - block.line, 0);
  return {
    skill,
    main,
    isPartial: main !== skill.main || passages.length === MOST_PARTS,
    language,
    statements,
    terms: vocabulary.terms,
    structure: identifiersIn(code.toLowerCase())
      .concat(proseWordsOf(normalise(titles)))
      .map(vocabulary.termOf),
    announced: description.words.concat(skill.name.split("-", 64)).map(vocabulary.termOf),
    samples,
    headings,
    description,
    companions,
    scopeBoundary: statements.find((statement) => statement.topics.has("scope"))?.block ?? null,
    specificLimits: specificLimitsOf(skill, statements, description),
    lines,
    unwrappedLines: lines - wrapped - (main.bodyLine - 1),
  };
}
