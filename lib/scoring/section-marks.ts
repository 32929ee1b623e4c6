import { saturate, sumOf } from "@/lib/checks/content/scale";
import type { Subject } from "@/lib/checks/content/subject";
import type { WeighedStatement } from "@/lib/checks/content/substance";
import { isFragment } from "@/lib/checks/signals/knowledge";
import type { Content, KnowledgeType, SectionMark } from "@/lib/model/quality";
import { clip } from "@/lib/skill/evidence";
import type { Section } from "@/lib/skill/parsed-skill";
import type { Assessment } from "./assessment";
import { applyFormula } from "./estimate";
import { count } from "@/lib/model/words";

export interface MarkedSection extends SectionMark {
  /** In words, a line of code counting as several. */
  size: number;
  /** The share of it that is code or tables: material to look up, as against guidance to keep in mind. */
  lookupShare: number;
}

interface Part {
  section: Section;
  statements: WeighedStatement[];
  sourceLines: number;
  otherLines: number;
  isBasics: boolean;
  isWhenToUse: boolean;
  /** Its code points out a trap. */
  warns: boolean;
}

interface RatedPart extends Part {
  size: number;
  /** From 0, for what a model knows already, to 1 for specific advice with its reasons. */
  level: number;
  /** Why it is redundant whatever the rest of the skill is like. */
  fault: string | null;
}

/** Stands for the heading of text that comes before the first. */
export const OPENING = "Opening";

const WORDS_PER_CODE_LINE = 4;
/** One line says too little to stand out, so a section of this many words has its level halved. */
const SLIGHT_SECTION = 8;
const CODE_LEVEL = { source: 0.15, other: 0.35 };
/** Levels that settle a mark. Between them, a section's rank in the skill does. */
const LEVELS = { neverExpert: 0.2, neverRedundant: 0.42, alwaysExpert: 0.6 };

/** A knowledge score, out of 20, at which the rubric holds that a model knows it all. */
const LOWEST_BAND = 5;

const sizeOf = ({ words, codeSpans }: WeighedStatement): number => words.length + codeSpans.length;
const rulesIn = ({ statements }: Part): number =>
  statements.filter(({ isAdvice, credit, specificity }) => isAdvice && credit * specificity >= 0.5).length;

function levelOf(statement: WeighedStatement): number {
  const { cues, codeSpans, isAdvice, credit, specificity, text } = statement;
  if (cues.has("definition")) return 0;
  const isExact = codeSpans.length > 0 || /\d/.test(text);
  const isReasoned = cues.has("reason") || cues.has("contrast");
  const form = isFragment(statement) ? 0.1 : 0.25 * (1 + Number(isAdvice) + Number(isExact) + Number(isReasoned));
  return credit * specificity * form * (cues.has("vague") ? 0.5 : 1);
}

function partsOf({ main, headings, statements, samples }: Subject): Part[] {
  const parts = main.sections.map((section, index): Part => ({
    section,
    statements: [],
    sourceLines: 0,
    otherLines: 0,
    isBasics: headings[index]?.some((topic) => topic === "basics" || topic === "whenToUse") ?? false,
    isWhenToUse: headings[index]?.includes("whenToUse") ?? false,
    warns: false,
  }));
  for (const statement of statements) parts[statement.block.section]?.statements.push(statement);
  for (const { block, kind, lines, warns } of samples) {
    const owner = parts[block.section];
    if (!owner) continue;
    owner[kind === "source" ? "sourceLines" : "otherLines"] += lines;
    owner.warns ||= warns;
  }
  return parts.filter(({ section }) => section.blocks.length > 0);
}

function rate(part: Part): RatedPart {
  const { section, statements, sourceLines, otherLines, isBasics, isWhenToUse, warns } = part;
  const size = sumOf(statements, sizeOf) + WORDS_PER_CODE_LINE * (sourceLines + otherLines);
  const meanOf = (amount: (statement: WeighedStatement) => number): number =>
    sumOf(statements, (statement) => amount(statement) * sizeOf(statement)) / (size || 1);
  const code =
    WORDS_PER_CODE_LINE *
    ((warns ? CODE_LEVEL.other : CODE_LEVEL.source) * sourceLines + CODE_LEVEL.other * otherLines);
  const level = (meanOf(levelOf) + code / (size || 1)) * (isBasics ? 0.6 : 1) * saturate(size, SLIGHT_SECTION);
  const defines = meanOf(({ cues }) => Number(cues.has("definition")));

  let fault: string | null = null;
  if (meanOf(({ credit }) => 1 - credit) > 0.6)
    fault = "Repeats earlier text, or gives advice with no tie to the subject.";
  else if (defines > (isBasics ? 0 : 0.4) && level < LEVELS.neverExpert)
    fault = "Says what something is, which a model knows or can see.";
  return { section, statements, sourceLines, otherLines, isBasics, isWhenToUse, warns, size, level, fault };
}

function typeOf(part: RatedPart, percentile: number, shares: { expert: number; useful: number }): KnowledgeType {
  if (part.fault) return "redundant";
  if (part.level >= LEVELS.alwaysExpert && rulesIn(part) >= 2) return "expert";
  if (part.level >= LEVELS.neverExpert && percentile < shares.expert) return "expert";
  return part.level >= LEVELS.neverRedundant || percentile < shares.useful ? "activation" : "redundant";
}

function reasonFor(part: RatedPart, type: KnowledgeType): string {
  const rules = rulesIn(part);
  if (type === "expert") {
    return rules > 0
      ? `Gives ${count(rules, "specific rule")} for this subject.`
      : "Gives details that a model could not guess.";
  }
  if (type === "activation") return "A reminder of things that a model mostly knows.";
  if (part.fault) return part.fault;
  if (part.isWhenToUse) return "Says when to use the skill, which is read only once the skill is in use.";
  if (part.isBasics) return "Introductory material that a model already has.";
  if (part.sourceLines * WORDS_PER_CODE_LINE > part.size / 2) return "Sample code that a model could write unaided.";
  return "Says little that a model would not do anyway.";
}

function ratioOf(sections: MarkedSection[]): Content["ratio"] {
  const total = sumOf(sections, ({ size }) => size);
  if (total === 0) return { expert: 0, activation: 0, redundant: 100 };
  const percentOf = (...types: KnowledgeType[]): number =>
    Math.round((100 * sumOf(sections, ({ type, size }) => (types.includes(type) ? size : 0))) / total);
  const [expert, useful] = [percentOf("expert"), percentOf("expert", "activation")];
  return { expert, activation: useful - expert, redundant: 100 - useful };
}

/**
 * The same table or command is news in a skill full of hard-won detail and routine in a textbook one, so the whole
 * skill's estimated shares are handed out to its sections, best first. A heading with nothing under it gets no mark.
 */
export function markSections(
  { subject, profile, formulas }: Assessment,
  knowledge: number,
): {
  sections: MarkedSection[];
  ratio: Content["ratio"];
} {
  const shareOf = (target: "expert-share" | "useful-share"): number =>
    profile.facts.isHollow ? 0 : applyFormula(formulas[target], profile.values);
  const shares = { expert: knowledge > LOWEST_BAND ? shareOf("expert-share") : 0, useful: shareOf("useful-share") };
  const parts = partsOf(subject).map(rate);
  const total = sumOf(parts, ({ size }) => size) || 1;

  let above = 0;
  const sections = parts
    .sort((left, right) => right.level - left.level)
    .map((part): MarkedSection => {
      const type = typeOf(part, (100 * (above + part.size / 2)) / total, shares);
      above += part.size;
      const { heading, line, endLine } = part.section;
      const file = subject.skill.main.path;
      return {
        file,
        heading: clip(heading, 120) || OPENING,
        line,
        endLine,
        type,
        reason: reasonFor(part, type),
        size: part.size,
        lookupShare:
          1 - sumOf(part.statements, (each) => (each.block.kind === "table-row" ? 0 : sizeOf(each))) / (part.size || 1),
      };
    })
    .sort((left, right) => left.line - right.line);
  return { sections, ratio: ratioOf(sections) };
}
