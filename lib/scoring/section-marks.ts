import { saturate, sumOf } from "@/lib/checks/content/scale";
import type { Subject } from "@/lib/checks/content/subject";
import type { WeighedStatement } from "@/lib/checks/content/substance";
import { isFragment } from "@/lib/checks/signals/knowledge";
import type { Content, KnowledgeType, SectionMark } from "@/lib/model/quality";
import { clip } from "@/lib/skill/evidence";
import type { Section } from "@/lib/skill/parsed-skill";
import type { Assessment } from "./assessment";
import { applyFormula } from "./estimate";
import { sectionRolesOf, type SectionRole } from "./section-roles";
import { count } from "@/lib/model/words";

export interface MarkedSection extends SectionMark {
  /** In words, a line of code counting as several. */
  size: number;
  /** The share of it that is code or tables: material to look up, as against guidance to keep in mind. */
  lookupShare: number;
  role: SectionRole | null;
  /** Its own text shows that it can go. Any other redundant mark is a guess from its rank in the skill. */
  isDispensable: boolean;
  /** Other sections stand under its heading. */
  hasSubsections: boolean;
}

interface Part {
  section: Section;
  role: SectionRole | null;
  hasSubsections: boolean;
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

const DEFINES = "Says what something is, which a model knows or can see.";
const PRIMER_HEADING = /^\W*(?:(?:key |main )?(?:benefits|advantages)\b|why use\b|what (?:is|are) (?!not|this|in))/i;
const ROLE_REASONS: Record<SectionRole, string> = {
  purpose: "Says what the skill is for.",
  rule: "Sets a rule or a warning for the work.",
  template: "Gives a format to follow.",
  example: "Gives an example to follow.",
  commands: "Gives commands to run or files to use.",
  step: "Part of the skill's own procedure.",
};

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

function partsOf(subject: Subject): Part[] {
  const { main, headings, statements, samples } = subject;
  const roles = sectionRolesOf(subject);
  const parts = main.sections.map((section, index): Part => ({
    section,
    role: roles[index] ?? null,
    hasSubsections: (main.sections[index + 1]?.depth ?? 0) > section.depth,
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
  const { statements, sourceLines, otherLines, isBasics, warns } = part;
  const size = sumOf(statements, sizeOf) + WORDS_PER_CODE_LINE * (sourceLines + otherLines);
  const meanOf = (amount: (statement: WeighedStatement) => number): number =>
    sumOf(statements, (statement) => amount(statement) * sizeOf(statement)) / (size || 1);
  const code =
    WORDS_PER_CODE_LINE *
    ((warns ? CODE_LEVEL.other : CODE_LEVEL.source) * sourceLines + CODE_LEVEL.other * otherLines);
  const level = (meanOf(levelOf) + code / (size || 1)) * (isBasics ? 0.6 : 1) * saturate(size, SLIGHT_SECTION);
  const defines = meanOf(({ cues }) => Number(cues.has("definition")));

  let fault: string | null = null;
  if (meanOf(({ credit }) => 1 - credit) > 0.6) {
    fault = "Much of it reads as a repeat of earlier text, or as advice with no tie to the subject.";
  } else if (defines > (isBasics ? 0 : 0.4) && level < LEVELS.neverExpert) {
    fault = DEFINES;
  }
  return { ...part, size, level, fault };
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
      : "Probably gives details that a model could not guess.";
  }
  if (type === "activation") return part.role ? ROLE_REASONS[part.role] : "Probably a reminder of what a model knows.";
  if (part.fault) return part.fault;
  if (part.isWhenToUse) return "Says when to use the skill, which is read only once the skill is in use.";
  if (part.sourceLines * WORDS_PER_CODE_LINE > part.size / 2) return "Mostly sample code, which a model may not need.";
  return "Among the least specific sections of this skill. That is a guess from its wording.";
}

/** A definition or a list of benefits names no command, field or rule that would be lost with it. */
function isDispensable(part: RatedPart): boolean {
  const { role, hasSubsections, statements, sourceLines, otherLines, fault, section } = part;
  if (role || hasSubsections || part.isWhenToUse || sourceLines + otherLines > 0) return false;
  if (
    statements.some(
      ({ codeSpans, cues, block }) =>
        codeSpans.length + block.links.length > 0 || cues.has("warning") || cues.has("contrast"),
    )
  )
    return false;
  return (fault === DEFINES && part.isBasics) || PRIMER_HEADING.test(section.heading.slice(0, 200));
}

function ratioOf(sections: { type: KnowledgeType; size: number }[]): Content["ratio"] {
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
  const ranked = parts
    .sort((left, right) => right.level - left.level)
    .map((part) => {
      const type = typeOf(part, (100 * (above + part.size / 2)) / total, shares);
      above += part.size;
      return { ...part, type };
    });
  const sections = ranked
    .map((part): MarkedSection => {
      // A model may know what a step or a template says, and the ratio counts that. The skill needs it all the same.
      const type = part.role && part.type === "redundant" ? "activation" : part.type;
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
        role: part.role,
        hasSubsections: part.hasSubsections,
        isDispensable: type === "redundant" && isDispensable(part),
        lookupShare:
          1 - sumOf(part.statements, (each) => (each.block.kind === "table-row" ? 0 : sizeOf(each))) / (part.size || 1),
      };
    })
    .sort((left, right) => left.line - right.line);
  return { sections, ratio: ratioOf(ranked) };
}
