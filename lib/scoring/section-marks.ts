import { sumOf } from "@/lib/checks/content/scale";
import type { Subject } from "@/lib/checks/content/subject";
import type { WeighedStatement } from "@/lib/checks/content/substance";
import { isFragment } from "@/lib/checks/signals/knowledge";
import type { Content, KnowledgeType, SectionMark } from "@/lib/model/quality";
import { clip } from "@/lib/skill/evidence";

export interface MarkedSection extends SectionMark {
  /** In words, a line of code counting as several. */
  size: number;
}

interface Parts {
  statements: WeighedStatement[];
  sourceLines: number;
  otherLines: number;
}

export const M = { e: 0.5, r: 0.15, k: 0.06, ...JSON.parse(process.env.M ?? "{}") };
const WORDS_PER_CODE_LINE = 4;
const AVERAGE_KNOWLEDGE = 8;
/** Bounds a report's size. Later sections still count in the ratio. */
const MOST_MARKS = 1_000;

const sizeOf = ({ words, codeSpans }: WeighedStatement): number => words.length + codeSpans.length;

/** From 0, for what a model knows already, to 1 for specific advice with its reason. */
function expertiseOf(statement: WeighedStatement): number {
  const { cues, codeSpans, isAdvice, substance, text } = statement;
  if (cues.has("definition")) return 0;
  const isExact = codeSpans.length > 0 || /\d/.test(text);
  const isReasoned = cues.has("reason") || cues.has("contrast");
  const form = isFragment(statement) ? 0.1 : 0.25 + 0.25 * (Number(isAdvice) + Number(isExact) + Number(isReasoned));
  return substance * form * (cues.has("vague") ? 0.5 : 1);
}

function markOf(parts: Parts, size: number, isBasics: boolean, knowledge: number): [KnowledgeType, string] {
  const { statements, sourceLines, otherLines } = parts;
  const shareWhere = (amount: (statement: WeighedStatement) => number): number =>
    sumOf(statements, (statement) => amount(statement) * sizeOf(statement)) / (size || 1);
  if (shareWhere(({ credit }) => 1 - credit) > 0.6) {
    return ["redundant", "Repeats itself, or gives advice that is not tied to the subject."];
  }
  if (shareWhere(({ cues }) => Number(cues.has("definition"))) > 0.4) {
    return ["redundant", "Says what something is, which a model knows or can see."];
  }
  const own = shareWhere(expertiseOf) + (WORDS_PER_CODE_LINE * (0.15 * sourceLines + 0.35 * otherLines)) / (size || 1);
  // The same table or command is news in a skill full of hard-won detail, and routine in a textbook one.
  const context = Math.min(1, own / M.r) * M.k * (knowledge - AVERAGE_KNOWLEDGE);
  const level = own * (isBasics ? 0.6 : 1) + context;
  const advice = statements.filter(({ isAdvice, substance }) => isAdvice && substance >= 0.5).length;
  if (level >= M.e || (own >= 0.7 && advice >= 2)) {
    if (advice === 0) return ["expert", "Gives details of this subject that a model could not guess."];
    return ["expert", `Gives ${advice === 1 ? "a specific rule" : `${advice} specific rules`} tied to the subject.`];
  }
  if (level >= M.r) return ["activation", "A useful reminder of things that a model mostly knows."];
  if (isBasics) return ["redundant", "Introductory material that a model already has."];
  if (sourceLines * WORDS_PER_CODE_LINE > size / 2)
    return ["redundant", "Sample code that a model could write unaided."];
  return ["redundant", "General statements, with little that a model would not do anyway."];
}

function ratioOf(sections: MarkedSection[]): Content["ratio"] {
  const total = sumOf(sections, ({ size }) => size);
  if (total === 0) return { expert: 0, activation: 0, redundant: 100 };
  const percentOf = (...types: KnowledgeType[]): number =>
    Math.round((100 * sumOf(sections, ({ type, size }) => (types.includes(type) ? size : 0))) / total);
  const [expert, useful] = [percentOf("expert"), percentOf("expert", "activation")];
  return { expert, activation: useful - expert, redundant: 100 - useful };
}

/** `knowledge` is the whole skill's score out of 20. A heading with nothing under it gets no mark. */
export function markSections(
  subject: Subject,
  knowledge: number,
): { sections: MarkedSection[]; ratio: Content["ratio"] } {
  const { main } = subject.skill;
  const parts = main.sections.map((): Parts => ({ statements: [], sourceLines: 0, otherLines: 0 }));
  for (const statement of subject.statements) parts[statement.block.section]?.statements.push(statement);
  for (const { block, kind, lines } of subject.samples) {
    const owner = parts[block.section];
    if (owner) owner[kind === "source" ? "sourceLines" : "otherLines"] += lines;
  }
  const sections = main.sections.flatMap(({ heading, line, endLine, blocks }, index): MarkedSection[] => {
    const own = parts[index];
    if (!own || blocks.length === 0) return [];
    const size = sumOf(own.statements, sizeOf) + WORDS_PER_CODE_LINE * (own.sourceLines + own.otherLines);
    const [type, reason] = markOf(own, size, subject.headings[index]?.includes("basics") ?? false, knowledge);
    return [{ file: main.path, heading: clip(heading, 120) || "Opening", line, endLine, type, reason, size }];
  });
  return { sections: sections.slice(0, MOST_MARKS), ratio: ratioOf(sections) };
}
