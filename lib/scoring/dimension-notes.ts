import { isExplained, isWarning } from "@/lib/checks/signals/practice";
import type { SignalId } from "@/lib/checks/signals/signals";
import type { Content } from "@/lib/model/quality";
import type { Observation } from "./assessment";
import type { DimensionId } from "./rubrics";
import { shortListOf } from "./wording";
import { count, listOf } from "@/lib/model/words";

interface DimensionNote {
  /** The signals whose lines show this dimension best. */
  shownBy: SignalId[];
  /** Its finding counts the very lines that those signals show, so they bear it out at any score. */
  isShownWhenWeak?: boolean;
  /** What was found in this skill, as a clause. Null where its language keeps us from saying. */
  finding(observation: Observation, content: Content): string | null;
}

/** Only what was found is counted: the signals miss too much for "no checks" to be a safe thing to say. */
function countsOf({ measurements }: Observation, nouns: Partial<Record<SignalId, string>>): string {
  return listOf(
    Object.entries(nouns).flatMap(([signal, noun]) => {
      const { length } = measurements[signal as SignalId].places;
      return length > 0 ? count(length, noun) : [];
    }),
  );
}

const shareOf = (percent: number): string => (percent === 0 ? "none" : `about ${percent}%`);

const readsPhrases = ({ subject }: Observation): boolean => subject.language.depth !== "form";

const knowledge: DimensionNote = {
  shownBy: ["reasons", "field-notes", "vague-wording"],
  finding: (_, { ratio }) =>
    `${shareOf(ratio.expert)} of the text reads as expert knowledge and ${shareOf(ratio.redundant)} as redundant`,
};

const thinking: DimensionNote = {
  shownBy: ["ways-of-thinking"],
  finding(observation) {
    const passages = countsOf(observation, { "ways-of-thinking": "passage" });
    return passages ? `${passages} can be read as a question or priority to decide by` : null;
  },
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
  shownBy: ["load-conditions", "references"],
  finding(observation) {
    const references = observation.subject.companions.files.filter(
      ({ role, mention, named, isSkeleton }) => role === "reference" && (mention || named) && !isSkeleton,
    );
    const size = `SKILL.md has ${count(observation.subject.lines, "line")}`;
    if (references.length === 0) return `${size} and leads to no reference file`;
    const guided = references.filter(({ hasLoadCondition }) => hasLoadCondition).length;
    const conditions = guided > 0 ? `, ${guided} with a condition for loading` : "";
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
    shownBy: ["trigger", "exclusions", "thin-description"],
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
    finding(observation, { freedom }) {
      const found = countsOf(observation, { commands: "exact command sequence" });
      return `it leaves ${freedom.given} freedom${found && `, with ${found}`}`;
    },
  },
  "design-pattern": {
    shownBy: [],
    finding: (_, { pattern }) =>
      pattern.id === "none" ? "none of the five patterns fits" : `the nearest is the ${pattern.id} pattern`,
  },
  usability: {
    shownBy: ["fallbacks", "checkpoints", "commands", "examples"],
    finding(observation) {
      const found = countsOf(observation, { examples: "code example", checkpoints: "check", fallbacks: "fallback" });
      return found ? `it has ${found}` : null;
    },
  },
};
