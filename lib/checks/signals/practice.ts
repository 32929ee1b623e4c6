import { saturate, sumOf } from "../content/scale";
import type { WeighedStatement } from "../content/substance";
import { amountOf, shareOf, type Signal } from "./signal";

/** A dash, a further cell or a further sentence: the usual places of a reason that has no "because". */
const GOES_ON = / [—–-] | \| |[.;:] \S|[—→。；：]./;
const EXPLAINED_WORDS = 10;

export function isWarning({ cues, topics, text }: WeighedStatement): boolean {
  const leadsIn = /[:：]$/.test(text) && text.length < 40;
  return !leadsIn && (cues.has("warning") || topics.has("pitfalls"));
}

export function isExplained({ cues, text, size }: WeighedStatement): boolean {
  return cues.has("reason") || (size >= EXPLAINED_WORDS && GOES_ON.test(text));
}

export const PRACTICE_SIGNALS = {
  warnings: {
    label: "Specific warnings",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => amountOf(subject, 6, isWarning),
  },
  "warning-share": {
    label: "Attention to what goes wrong",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => shareOf(subject, isWarning),
  },
  "explained-warnings": {
    label: "Warnings that say why",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => amountOf(subject, 3, (statement) => isWarning(statement) && isExplained(statement)),
  },
  "pitfall-list": {
    label: "A list of named pitfalls",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => amountOf(subject, 5, ({ topics }) => topics.has("pitfalls")),
  },
  "counter-examples": {
    label: "Examples of the wrong way",
    effect: "helps",
    reads: "form",
    measure({ samples }) {
      const found = samples.filter(({ warns, newLines }) => warns && newLines >= 2);
      return { value: saturate(found.length, 3), places: found.map(({ block }) => block.line) };
    },
  },
  "ways-of-thinking": {
    label: "Questions and priorities to think with",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => amountOf(subject, 5, ({ cues }) => cues.has("reflection")),
  },
  ordering: {
    label: "What must come before what",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => amountOf(subject, 10, ({ cues }) => cues.has("order")),
  },
  workflow: {
    label: "A workflow in steps",
    effect: "helps",
    reads: "form",
    measure: (subject) => shareOf(subject, ({ topics, block }) => topics.has("steps") || block.ordered === true),
  },
  checkpoints: {
    label: "Checks before going on",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => amountOf(subject, 5, ({ cues }) => cues.has("check")),
  },
  fallbacks: {
    label: "What to do when a step fails",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => amountOf(subject, 3, ({ cues }) => cues.has("condition") && cues.has("failure")),
  },
  troubleshooting: {
    label: "Troubleshooting and edge cases",
    effect: "helps",
    reads: "phrases",
    measure: (subject) => amountOf(subject, 5, ({ topics }) => topics.has("recovery")),
  },
  "lookup-tables": {
    label: "Decision and lookup tables",
    effect: "helps",
    reads: "form",
    measure: (subject) => amountOf(subject, 12, ({ block }) => block.kind === "table-row"),
  },
  examples: {
    label: "Worked examples",
    effect: "helps",
    reads: "form",
    measure({ samples }) {
      const places = samples.filter(({ newLines }) => newLines >= 0.5).map(({ block }) => block.line);
      return { value: saturate(places.length, 2), places };
    },
  },
  commands: {
    label: "Exact commands to run",
    effect: "helps",
    reads: "form",
    measure({ samples }) {
      const commands = samples.filter(({ kind }) => kind === "commands");
      return {
        value: saturate(
          sumOf(commands, ({ newLines }) => newLines),
          10,
        ),
        places: commands.map(({ block }) => block.line),
      };
    },
  },
} satisfies Record<string, Signal>;
