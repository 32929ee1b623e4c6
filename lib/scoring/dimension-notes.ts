import { isExplained, isWarning } from "@/lib/checks/signals/practice";
import type { SignalId } from "@/lib/checks/signals/signals";
import type { Content } from "@/lib/model/quality";
import type { Observation } from "./assessment";
import type { DimensionId } from "./rubrics";
import { shortListOf } from "./wording";
import { count } from "@/lib/model/words";

interface DimensionNote {
  /** The signals whose lines show this dimension best. */
  shownBy: SignalId[];
  /** Its finding counts the very lines that those signals show, so they bear it out at any score. */
  isShownWhenWeak?: boolean;
  /** What was found in this skill, as a clause. Null where its language keeps us from saying. */
  finding(observation: Observation, content: Content): string | null;
}

const countOf = ({ measurements }: Observation, signal: SignalId, noun: string): string =>
  count(measurements[signal].places.length, noun).replace(/^0/, "no");

const shareOf = (percent: number): string => (percent === 0 ? "none" : `about ${percent}%`);

const readsPhrases = ({ subject }: Observation): boolean => subject.language.depth !== "form";

const knowledge: DimensionNote = {
  shownBy: ["tool-advice", "reasons", "field-notes", "vague-wording"],
  finding: (_, { ratio }) =>
    `${shareOf(ratio.expert)} of the text reads as expert knowledge and ${shareOf(ratio.redundant)} as redundant`,
};

const thinking: DimensionNote = {
  shownBy: ["ways-of-thinking", "qualified-rules", "distinctions"],
  finding: (observation) =>
    readsPhrases(observation)
      ? `${countOf(observation, "ways-of-thinking", "passage")} can be read as a question or priority to decide by`
      : null,
};

const warnings: DimensionNote = {
  shownBy: ["explained-warnings", "warnings"],
  isShownWhenWeak: true,
  finding(observation) {
    if (!readsPhrases(observation)) return null;
    const found = observation.subject.statements.filter((each) => isWarning(each) && each.credit >= 0.5);
    if (found.length === 0) return "no specific warning was found";
    return `it gives ${count(found.length, "warning")}, ${found.filter(isExplained).length || "none"} with a reason`;
  },
};

const layers: DimensionNote = {
  shownBy: ["load-conditions", "file-index", "references", "do-not-load", "missing-files"],
  finding(observation) {
    const references = observation.subject.companions.files.filter(
      ({ role, mention, named, isSkeleton }) => role === "reference" && (mention || named) && !isSkeleton,
    );
    const size = `SKILL.md has ${count(observation.subject.lines, "line")}`;
    if (references.length === 0) return `${size} and leads to no reference file`;
    const guided = references.filter(({ hasLoadCondition }) => hasLoadCondition).length;
    const conditions = readsPhrases(observation) ? `, ${guided || "none"} with a condition for loading` : "";
    return `${size} and leads to ${count(references.length, "reference file")}${conditions}`;
  },
};

export const DIMENSION_NOTES: Record<DimensionId, DimensionNote> = {
  "expert-knowledge": knowledge,
  "knowledge-delta": knowledge,
  "thinking-frameworks": thinking,
  "mindset-procedures": thinking,
  "warnings-pitfalls": warnings,
  "anti-patterns": warnings,
  "file-organization": layers,
  "progressive-disclosure": layers,
  specification: {
    shownBy: ["trigger", "exclusions", "scope-boundary", "thin-description"],
    finding({ subject: { description, scopeBoundary }, profile: { facts } }) {
      const lacking = [
        facts.hasTrigger === false && "a “use when” trigger",
        facts.hasExclusion === false && description.exclusions.length === 0 && "exclusions",
        facts.hasScopeBoundary === false && !scopeBoundary && "a Scope Boundary",
      ].filter((each) => each !== false);
      return lacking.length > 0 ? `it lacks ${shortListOf(lacking)}` : null;
    },
  },
  "freedom-calibration": {
    shownBy: ["commands", "vague-wording"],
    finding: (observation, { freedom }) =>
      `it leaves ${freedom.given} freedom, with ${countOf(observation, "commands", "exact command sequence")} and ${countOf(observation, "vague-wording", "generic instruction")}`,
  },
  "design-pattern": {
    shownBy: [],
    finding: (_, { pattern }) =>
      pattern.id === "none" ? "none of the five patterns fits" : `the nearest is the ${pattern.id} pattern`,
  },
  usability: {
    shownBy: ["fallbacks", "checkpoints", "commands", "examples", "missing-files"],
    finding(observation) {
      const examples = `it has ${countOf(observation, "examples", "code example")}`;
      if (!readsPhrases(observation)) return examples;
      return `${examples}, ${countOf(observation, "checkpoints", "check")} and ${countOf(observation, "fallbacks", "fallback")}`;
    },
  },
};
