import { lineNaming } from "../content/cite";
import type { CompanionFile } from "../content/companions";
import { ramp, saturate, sumOf } from "../content/scale";
import type { Subject } from "../content/subject";
import { presence, type Measurement, type Signal } from "./signal";

/** Reference files with real content that SKILL.md leads to. */
export function usedReferences({ companions }: Subject): CompanionFile[] {
  return companions.files.filter(({ role, mention, isSkeleton }) => role === "reference" && mention && !isSkeleton);
}

export function orphans({ companions }: Subject): CompanionFile[] {
  return companions.files.filter(({ reachable }) => !reachable);
}

function countOf({ skill }: Subject, files: Pick<CompanionFile, "path" | "mention">[], half: number): Measurement {
  const places = files.flatMap(({ path, mention }) => (mention ? lineNaming(path, mention, skill.main.lines) : []));
  return { value: saturate(files.length, half), places };
}

export const LAYOUT_SIGNALS = {
  references: {
    label: "Reference files that it points to",
    effect: "helps",
    reads: "form",
    measure: (subject) => countOf(subject, usedReferences(subject), 2),
  },
  "detail-on-demand": {
    label: "Detail kept out of SKILL.md",
    effect: "helps",
    reads: "form",
    measure(subject) {
      const references = usedReferences(subject);
      const inMain = sumOf(subject.skill.main.blocks, ({ text }) => text.length);
      const onDemand = sumOf(references, ({ characters }) => characters);
      return { ...countOf(subject, references, 1), value: saturate(onDemand, inMain + 1) };
    },
  },
  "file-index": {
    label: "An index of its files",
    effect: "helps",
    reads: "form",
    measure: (subject) => presence(usedReferences(subject).length > 0 && subject.companions.index?.line),
  },
  "index-table": {
    label: "The file index is a table",
    effect: "helps",
    reads: "form",
    measure: ({ companions: { index } }) => presence(index?.kind === "table-row" && index.line),
  },
  "load-conditions": {
    label: "Says when to load each file",
    effect: "helps",
    reads: "phrases",
    measure: (subject) =>
      countOf(
        subject,
        usedReferences(subject).filter(({ hasLoadCondition }) => hasLoadCondition),
        1,
      ),
  },
  "pointers-in-steps": {
    label: "Files named where they are needed",
    effect: "helps",
    reads: "form",
    measure: (subject) =>
      countOf(
        subject,
        usedReferences(subject).filter(({ isInFlow }) => isInFlow),
        2,
      ),
  },
  "do-not-load": {
    label: "Says when not to load a file",
    effect: "helps",
    reads: "phrases",
    measure: ({ companions }) => presence(companions.doNotLoad?.line),
  },
  "bundled-tools": {
    label: "Bundled scripts and templates in use",
    effect: "helps",
    reads: "form",
    measure: (subject) =>
      countOf(
        subject,
        subject.companions.files.filter(({ role, mention }) => role !== "reference" && mention),
        1,
      ),
  },
  "orphaned-files": {
    label: "Files that nothing points to",
    effect: "hurts",
    reads: "form",
    measure({ companions: { files } }) {
      // A file that is named but has no mention stands only in an index entry that says nothing.
      const unguided = files.filter(({ reachable, named, mention }) => !reachable || (named && !mention));
      return { value: unguided.length / (files.length || 1), places: [] };
    },
  },
  "missing-files": {
    label: "Pointers to files that are not there",
    effect: "hurts",
    reads: "form",
    measure: (subject) => countOf(subject, subject.companions.missing, 1),
  },
  "single-file": {
    label: "Everything in one long file",
    effect: "hurts",
    reads: "form",
    measure: (subject) => ({
      value: usedReferences(subject).length > 0 ? 0 : ramp(subject.unwrappedLines, 60, 450),
      places: [],
    }),
  },
  length: {
    label: "Lines loaded on every use",
    effect: "hurts",
    reads: "form",
    measure: ({ unwrappedLines }) => ({ value: ramp(unwrappedLines, 100, 600), places: [] }),
  },
  overlength: {
    label: "Longer than a skill of any pattern needs",
    effect: "hurts",
    reads: "form",
    measure: ({ unwrappedLines }) => ({
      value: 0.7 * ramp(unwrappedLines, 240, 500) + 0.3 * ramp(unwrappedLines, 500, 900),
      places: [],
    }),
  },
  "triggers-in-body": {
    label: "“When to use” in the body",
    effect: "hurts",
    reads: "phrases",
    measure: ({ headings, main }) =>
      presence(main.sections.find((_, index) => headings[index]?.includes("whenToUse"))?.line),
  },
} satisfies Record<string, Signal>;
