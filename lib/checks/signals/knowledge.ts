import { ramp, saturate, sumOf } from "../content/scale";
import type { Subject } from "../content/subject";
import type { WeighedStatement } from "../content/substance";
import { amountOf, faultShareOf, shareOf, type Signal } from "./signal";

const QUOTED_WORDING = /["“「][^"“”「」]{4,200}["”」]/;
const FRAGMENT_WORDS = 7;
const QUALIFIERS = ["warning", "reason", "contrast", "condition"] as const;

function credited({ statements }: Subject): WeighedStatement[] {
  return statements.filter(({ credit }) => credit > 0.5);
}

function wordsOfSubstance({ statements }: Subject): number {
  return sumOf(statements, ({ substance, size }) => substance * size);
}

export function isFragment({ block, size, codeSpans, isAdvice }: WeighedStatement): boolean {
  return block.kind === "list-item" && size < FRAGMENT_WORDS && codeSpans.length === 0 && !isAdvice;
}

const CLAUSE_BREAK = /[,;.—] [^,]{16}|[，；、。][^，、]{6}/;

/** In any language, a reason or a condition is a clause of its own. */
function hasClauses({ size, text }: WeighedStatement): boolean {
  return size >= 12 && CLAUSE_BREAK.test(text);
}

export const KNOWLEDGE_SIGNALS = {
  guidance: {
    label: "Guidance rather than description",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => shareOf(subject, ({ isAdvice }) => isAdvice),
  },
  distinctions: {
    label: "Exceptions and distinctions",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => amountOf(subject, 10, ({ cues }) => cues.has("contrast")),
  },
  reasons: {
    label: "Reasons and consequences",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => amountOf(subject, 5, ({ cues }) => cues.has("reason")),
  },
  "qualified-rules": {
    label: "Rules with their conditions",
    effect: "helps",
    reads: "phrases",
    measure: (subject) =>
      amountOf(subject, 8, ({ cues }) => cues.size >= 2 && QUALIFIERS.filter((cue) => cues.has(cue)).length >= 2),
  },
  "tool-advice": {
    label: "Advice on named commands and fields",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => shareOf(subject, ({ isAdvice, codeSpans }) => isAdvice && codeSpans.length > 0),
  },
  "field-notes": {
    label: "Things found out in practice",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => amountOf(subject, 3, ({ cues }) => cues.has("foundOut")),
  },
  "exact-names": {
    label: "Exact names and values",
    effect: "helps",
    reads: "form",
    measure(subject) {
      const found = credited(subject).filter(({ codeSpans }) => codeSpans.length > 0);
      return { value: saturate(new Set(found.flatMap(({ codeSpans }) => codeSpans)).size, 20), places: found };
    },
  },
  "quoted-cases": {
    label: "Cases quoted word for word",
    effect: "helps",
    reads: "form",
    measure: (subject) => amountOf(subject, 5, ({ text }) => QUOTED_WORDING.test(text)),
  },
  "full-explanations": {
    label: "Points explained in full sentences",
    effect: "helps",
    reads: "form",
    measure: (subject) => shareOf(subject, ({ size }) => size >= 12),
  },
  "joined-clauses": {
    label: "Sentences that qualify or justify themselves",
    effect: "helps",
    reads: "form",
    measure: (subject) => amountOf(subject, 10, hasClauses),
  },
  "unread-phrases": {
    label: "Allowance for phrases that could not be read",
    effect: "helps",
    reads: "form",
    measure: (subject) => ({ value: ramp(shareOf(subject, hasClauses).value, 0.15, 0.5), places: [] }),
  },
  "reasoned-items": {
    label: "List items that go on to say more",
    effect: "helps",
    reads: "form",
    measure: (subject) => shareOf(subject, (each) => each.block.kind === "list-item" && hasClauses(each)),
  },
  "section-depth": {
    label: "Sections that go into depth",
    effect: "helps",
    reads: "form",
    measure: (subject) => ({
      value: saturate(wordsOfSubstance(subject) / subject.main.sections.length, 40),
      places: [],
    }),
  },
  "bare-lists": {
    label: "Lists of bare topics",
    effect: "hurts",
    reads: "form",
    measure: (subject) => faultShareOf(subject, isFragment),
  },
  "vague-wording": {
    label: "Generic advice",
    effect: "hurts",
    reads: "phrases",
    measure: (subject) => faultShareOf(subject, ({ cues }) => cues.has("vague")),
  },
  "tutorial-sections": {
    label: "Introductory sections",
    effect: "hurts",
    reads: "phrases",
    measure({ headings, main }) {
      const places = main.sections.filter((_, index) => headings[index]?.includes("basics")).map(({ line }) => line);
      return { value: saturate(places.length, 2), places };
    },
  },
  "library-code": {
    label: "Sample code in place of guidance",
    effect: "hurts",
    reads: "form",
    measure({ samples, words }) {
      const source = samples.filter(({ kind }) => kind === "source").sort((left, right) => right.lines - left.lines);
      const asWords = sumOf(source, ({ lines }) => lines) * 6;
      return { value: asWords / (asWords + words + 50), places: source.map(({ block }) => block.line) };
    },
  },
  "little-content": {
    label: "Too little to act on",
    effect: "hurts",
    reads: "form",
    measure(subject) {
      const size = wordsOfSubstance(subject) + 4 * sumOf(subject.samples, ({ newLines }) => newLines);
      return { value: (1 - ramp(size, 10, 330)) ** 2, places: [] };
    },
  },
} satisfies Record<string, Signal>;
