import { citeSome, type Citable } from "@/lib/checks/content/cite";
import type { WeighedStatement } from "@/lib/checks/content/substance";
import { orphans } from "@/lib/checks/signals/layout";
import { isExplained, isWarning } from "@/lib/checks/signals/practice";
import type { Content, FailurePattern } from "@/lib/model/quality";
import { evidenceAt } from "@/lib/skill/evidence";
import type { Observation } from "./assessment";
import { OPENING, type MarkedSection } from "./section-marks";
import { shortListOf, quoted, quotedPassage } from "./wording";
import { count } from "@/lib/model/words";

export interface Diagnosis extends Observation {
  /** Out of 20. */
  knowledge: number;
  sections: MarkedSection[];
  ratio: Content["ratio"];
}

type Symptom = Pick<FailurePattern, "message" | "fix"> & { places: Citable[] };

export function largestSections(sections: MarkedSection[]): MarkedSection[] {
  return sections.toSorted((left, right) => right.size - left.size);
}

/** A shorter section saves too little to be worth a file. */
const MOVABLE_LINES = 20;
const MOVABLE_LOOKUP_SHARE = 0.5;

/** What is best kept in a reference file: long code and tables. Rules, steps, templates and commands stay. */
export function movableSections(sections: MarkedSection[]): MarkedSection[] {
  const linesOf = ({ line, endLine }: MarkedSection): number => endLine - line + 1;
  return sections
    .filter(({ role, hasSubsections }) => (role === null || role === "example") && !hasSubsections)
    .filter((section) => linesOf(section) >= MOVABLE_LINES && section.lookupShare >= MOVABLE_LOOKUP_SHARE)
    .sort((left, right) => linesOf(right) - linesOf(left))
    .slice(0, 3);
}

export function dispensableSections(sections: MarkedSection[]): MarkedSection[] {
  return largestSections(sections.filter(({ isDispensable }) => isDispensable)).slice(0, 3);
}

export const headingsOf = (sections: MarkedSection[]): string =>
  shortListOf(sections.map(({ heading }) => (heading === OPENING ? "the opening text" : quoted(heading))));

const TUTORIAL_PERCENT = 35;

function tutorial({ subject, profile, knowledge, sections, ratio }: Diagnosis): Symptom | null {
  const { values, facts } = profile;
  const defines = subject.statements.some(({ cues }) => cues.has("definition"));
  const teaches = values["library-code"] >= 0.35 || values["tutorial-sections"] >= (defines ? 0.3 : 0.5);
  if (!(facts.isPrimer || (teaches && knowledge <= 7 && ratio.redundant >= TUTORIAL_PERCENT))) return null;
  const known = dispensableSections(sections);
  return {
    message: `An estimated ${ratio.redundant}% of SKILL.md teaches what a model already knows.`,
    fix: `Keep what a capable newcomer would get wrong${known.length > 0 ? `, and cut ${headingsOf(known)}` : ""}.`,
    places: known.map(({ line }) => line),
  };
}

function dump({ subject, profile, sections }: Diagnosis): Symptom | null {
  if (subject.lines <= (profile.values["load-conditions"] > 0 ? 800 : 500)) return null;
  const largest = movableSections(sections);
  return {
    message: `All ${subject.lines} lines of SKILL.md are loaded on every use.`,
    fix: `Move ${headingsOf(largest) || "what only some requests need"} into references/, and say when to read each file. Aim for under 300 lines.`,
    places: largest.map(({ line }) => line),
  };
}

function orphanReferences({ subject, profile }: Diagnosis): Symptom | null {
  const references = subject.companions.files.filter(({ role }) => role === "reference");
  const unreached = orphans(subject).filter(({ role }) => role === "reference");
  const isUnguided = profile.facts.hasLoadConditions === false && !references.some(({ isInFlow }) => isInFlow);
  const files = unreached.length > 0 ? unreached : isUnguided ? references : [];
  const [first] = files;
  if (!first) return null;
  const names = shortListOf(files.map(({ path }) => path));
  return {
    message:
      unreached.length > 0
        ? `Nothing in SKILL.md leads to ${names}, so an agent will not read ${files.length === 1 ? "it" : "them"}.`
        : `SKILL.md lists ${names} without saying when to read ${files.length === 1 ? "it" : "them"}.`,
    fix: `At the step that needs it, add a line such as “If …, read ${first.path} first.”`,
    places: files.flatMap(({ mention }) => mention?.line ?? []),
  };
}

function invisible({ subject: { description, skill }, profile }: Diagnosis): Symptom | null {
  const isThin = description.words.length < 5 || (profile.facts.hasTrigger === false && description.words.length < 16);
  if (!isThin || !skill.autoInvoked) return null;
  return {
    message: `An agent chooses a skill by its description alone, and this one has ${count(description.words.length, "word")}${description.hasTrigger ? "" : " and no trigger"}.`,
    fix: "Add “Use when …” with the situations, file types and words that a user would bring.",
    places: [description.line],
  };
}

function wrongLocation({ measurements, profile }: Diagnosis): Symptom | null {
  const { places } = measurements["triggers-in-body"];
  if (places.length === 0 || profile.facts.hasTrigger !== false) return null;
  return {
    message: "The body says when to use the skill, but the body is read only after the skill has been chosen.",
    fix: "Move those cases into the description, and keep the body for how to do the work.",
    places,
  };
}

export function isVagueWarning(statement: WeighedStatement): boolean {
  const { cues, codeSpans, credit, specificity, text } = statement;
  if (codeSpans.length > 0) return false;
  if (cues.has("vague") && /\b(?:be careful|take care|be mindful|be cautious)\b|小心/.test(text))
    return !cues.has("reason");
  return isWarning(statement) && !isExplained(statement) && (credit < 0.2 || specificity < 0.6 || cues.has("vague"));
}

function vagueWarnings({ subject: { statements }, profile }: Diagnosis): Symptom | null {
  const warnings = statements.filter((each) => isWarning(each) || isVagueWarning(each));
  // In a skill that is generic throughout, a bare warning with little tie to the subject is vague too.
  const isGeneric = profile.values["vague-wording"] > 0.04;
  const vague = warnings.filter(
    (each) => isVagueWarning(each) || (isGeneric && each.substance < 0.2 && !isExplained(each)),
  );
  const [first] = vague;
  if (!first || vague.length * 2 <= warnings.length) return null;
  return {
    message: `${count(vague.length, "warning")} ${vague.length === 1 ? "says" : "say"} too little to act on, such as ${quotedPassage(first)}.`,
    fix: "Name the exact mistake, what it breaks and what to do instead; delete a warning that has no such story.",
    places: vague,
  };
}

const PATTERNS: [FailurePattern["id"], string, (diagnosis: Diagnosis) => Symptom | null][] = [
  ["tutorial", "Tutorial", tutorial],
  ["dump", "Dump", dump],
  ["orphan-references", "Orphan references", orphanReferences],
  ["invisible", "Invisible", invisible],
  ["wrong-location", "Wrong location", wrongLocation],
  ["vague-warnings", "Vague warnings", vagueWarnings],
];

export function findFailurePatterns(diagnosis: Diagnosis): FailurePattern[] {
  const { main } = diagnosis.subject.skill;
  return PATTERNS.flatMap(([id, label, find]) => {
    const symptom = find(diagnosis);
    if (!symptom) return [];
    const { message, fix, places } = symptom;
    // A file that nothing names has no line in SKILL.md, so it is its own evidence.
    const unnamed = id === "orphan-references" ? orphanEvidence(diagnosis) : [];
    return { id, label, message, fix, evidence: [...unnamed, ...citeSome(main, places)].slice(0, 3) };
  });
}

export function orphanEvidence({ subject }: Observation): FailurePattern["evidence"] {
  return orphans(subject)
    .filter(({ role }) => role === "reference")
    .slice(0, 3)
    .flatMap(({ path }) => {
      const text = subject.skill.files.find((file) => file.path === path)?.text;
      return text ? evidenceAt({ path, lines: text.split("\n", 1) }, 1) : [];
    });
}
