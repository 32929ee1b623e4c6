import type { Block, ParsedSkill } from "@/lib/skill/parsed-skill";
import { readCompanions, type Companions } from "./companions";
import { readDescription, type DescriptionFacts } from "./description";
import { detectLanguage, type Language } from "./language";
import type { TopicCue } from "./languages/phrasebook";
import { readSamples, type Sample } from "./samples";
import { headingTopics, readPassages, readStatements, type Statement } from "./statements";

/** What SKILL.md says and how it is laid out, read once for every signal. Nothing here is fitted. */
export interface Reading {
  skill: ParsedSkill;
  language: Language;
  statements: Statement[];
  samples: Sample[];
  /** By section index. */
  headings: TopicCue[][];
  description: DescriptionFacts;
  companions: Companions;
  /** The heading or table that says what the skill is not for. */
  scopeBoundary: Block | null;
  /** Lines as saved, which is what the rubrics' size bands count. */
  lines: number;
  /** Lines if no paragraph were wrapped. */
  unwrappedLines: number;
}

const LANGUAGE_SAMPLE = 400;

export function readSkill(skill: ParsedSkill): Reading {
  const { main } = skill;
  const passages = readPassages(main);
  const language = detectLanguage(passages.slice(0, LANGUAGE_SAMPLE).flatMap((passage) => passage.words));
  const headings = headingTopics(main, language);
  const statements = readStatements(main, passages, headings, language);
  const lines = main.lines.length - Number(main.lines.at(-1) === "");
  const wrapped = main.blocks
    .filter((block) => block.kind === "paragraph" || block.kind === "list-item")
    .reduce((sum, block) => sum + block.endLine - block.line, 0);
  return {
    skill,
    language,
    statements,
    samples: readSamples(main),
    headings,
    description: readDescription(skill, language),
    companions: readCompanions(skill, language),
    scopeBoundary: statements.find((statement) => statement.topics.has("scope"))?.block ?? null,
    lines,
    unwrappedLines: lines - wrapped - (main.bodyLine - 1),
  };
}
