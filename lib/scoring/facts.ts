import { judgeFreedom } from "@/lib/checks/content/design-pattern";
import { sumOf } from "@/lib/checks/content/scale";
import type { Subject } from "@/lib/checks/content/subject";
import { usedReferences } from "@/lib/checks/signals/layout";
import { isWarning } from "@/lib/checks/signals/practice";

/** What the rubrics' fixed bands and caps turn on. Null where the language keeps us from knowing. */
export interface Facts {
  isReadable: boolean;
  isValid: boolean;
  hasTrigger: boolean | null;
  hasExclusion: boolean | null;
  hasScopeBoundary: boolean | null;
  retellsWorkflow: boolean;
  lines: number;
  companions: "none" | "skeletons" | "real";
  hasIndexTable: boolean;
  hasLoadConditions: boolean | null;
  hasDoNotLoad: boolean | null;
  /** Missing, orphaned or skeleton reference files. */
  hasBrokenReferences: boolean;
  warnings: "none" | "vague" | "specific" | null;
  /** How many statements are repeated advice, or lie in a mass of text with no tie to the subject. */
  padding: number;
  /** Nearly all of it is padding or repetition, or it has no body. */
  isHollow: boolean;
  /** It explains what things are, and gives next to no advice. */
  isPrimer: boolean;
  isFreedomMismatched: boolean;
}

/** A line of code says about as much as this many words. */
const WORDS_PER_CODE_LINE = 3;
const HOLLOW_SHARE = 0.15;
const HOLLOW_WORDS = 150;
const EMPTY_WORDS = 12;

function warningsOf({ statements }: Subject): Facts["warnings"] {
  const warnings = statements.filter(
    (each) => isWarning(each) || each.cues.has("contrast") || each.topics.has("recovery"),
  );
  if (warnings.some(({ substance }) => substance >= 0.25)) return "specific";
  return warnings.length > 0 || statements.some(({ cues }) => cues.has("vague")) ? "vague" : "none";
}

function isHollow({ statements: all, samples }: Subject): boolean {
  const statements = all.filter(({ topics }) => !topics.has("scope"));
  const code = WORDS_PER_CODE_LINE * sumOf(samples, ({ newLines }) => newLines);
  const written = code + sumOf(statements, ({ words, codeSpans }) => words.length + codeSpans.length);
  const said =
    code +
    sumOf(statements, (each) => each.credit ** 2 * each.specificity * (each.words.length + each.codeSpans.length));
  return said < EMPTY_WORDS || (said < written * HOLLOW_SHARE && said < HOLLOW_WORDS);
}

function isPrimer({ statements, words }: Subject): boolean {
  const wordsWhere = (test: (statement: Subject["statements"][number]) => boolean): number =>
    sumOf(statements.filter(test), (each) => each.credit * each.size);
  const basics = wordsWhere(({ topics, cues }) => topics.has("basics") || cues.has("definition"));
  const namesThings = statements.filter(({ codeSpans }) => codeSpans.length > 0).length > statements.length * 0.15;
  const defines = statements.some(({ cues }) => cues.has("definition"));
  return defines && !namesThings && basics > words * 0.6 && wordsWhere(({ isAdvice }) => isAdvice) < words * 0.2;
}

export function factsOf(subject: Subject): Facts {
  const { description, companions, language } = subject;
  const ifKnown = (found: boolean): boolean | null => found || (language.depth === "form" ? null : false);
  const references = companions.files.filter(({ role }) => role === "reference");
  const { given, suited } = judgeFreedom(subject);
  return {
    isReadable: description.isReadable,
    isValid: description.isValid,
    hasTrigger: ifKnown(description.hasTrigger),
    hasExclusion: ifKnown(subject.specificLimits.exclusions),
    hasScopeBoundary: ifKnown(subject.specificLimits.scopeBoundary),
    retellsWorkflow: description.retellsWorkflow,
    lines: subject.lines,
    companions:
      companions.files.length === 0 ? "none" : companions.files.every((file) => file.isSkeleton) ? "skeletons" : "real",
    hasIndexTable: companions.index?.kind === "table-row",
    hasLoadConditions: ifKnown(usedReferences(subject).some(({ hasLoadCondition }) => hasLoadCondition)),
    hasDoNotLoad: ifKnown(companions.doNotLoad !== null),
    hasBrokenReferences: companions.missing.length > 0 || references.some((file) => file.isSkeleton || !file.reachable),
    warnings: language.depth === "form" ? null : warningsOf(subject),
    padding: sumOf(subject.statements, ({ isAdvice, credit, padding }) => (isAdvice ? 1 - credit : padding)),
    isHollow: isHollow(subject),
    isPrimer: isPrimer(subject),
    isFreedomMismatched: (given === "high" && suited === "low") || (given === "low" && suited === "high"),
  };
}
