import type { Facts } from "./facts";
import type { DimensionId } from "./rubrics";

type Points = Partial<Record<DimensionId, number>>;

/** A limit that a rubric sets outright. These are not fitted. */
export interface BandRule {
  id: string;
  /** Why the score is held, as a clause. */
  label: string;
  applies(facts: Facts): boolean;
  atLeast?: Points;
  atMost?: Points;
}

const isWellIndexed = (facts: Facts): boolean =>
  facts.hasIndexTable && facts.hasLoadConditions === true && !facts.hasBrokenReferences && facts.lines < 300;

/** Applied in order, so every floor comes before the caps that may override it. */
export const BAND_RULES: BandRule[] = [
  {
    id: "readable-frontmatter",
    label: "it has a name and a description",
    applies: (facts) => facts.isReadable,
    atLeast: { specification: 6 },
  },
  {
    id: "complete-description",
    label: "it has triggers, exclusions and a Scope Boundary",
    applies: (facts) => [facts.hasTrigger, facts.hasExclusion, facts.hasScopeBoundary].every(Boolean),
    atLeast: { specification: 14 },
  },
  {
    id: "indexed-files",
    label: "a File Index says when to load each file",
    applies: isWellIndexed,
    atLeast: { "progressive-disclosure": 11 },
  },
  {
    id: "fully-indexed-files",
    label: "a File Index says when to load each file and when not to",
    applies: (facts) => isWellIndexed(facts) && facts.hasDoNotLoad === true,
    atLeast: { "progressive-disclosure": 14, "file-organization": 12 },
  },
  {
    id: "no-limits",
    label: "the top band takes both specific exclusions and a specific Scope Boundary",
    applies: (facts) => facts.hasExclusion === false || facts.hasScopeBoundary === false,
    atMost: { specification: 13 },
  },
  {
    id: "workflow-in-description",
    label: "the description retells the workflow",
    applies: (facts) => facts.retellsWorkflow,
    atMost: { specification: 12 },
  },
  {
    id: "no-trigger",
    label: "the description does not say when to use it",
    applies: (facts) => facts.hasTrigger === false,
    atMost: { specification: 10 },
  },
  {
    id: "invalid-name-or-description",
    label: "the name or description breaks the specification",
    applies: (facts) => !facts.isValid,
    atMost: { specification: 10 },
  },
  {
    id: "unreadable-frontmatter",
    label: "no name and description can be read from the frontmatter",
    applies: (facts) => !facts.isReadable,
    atMost: { specification: 3 },
  },
  {
    id: "no-do-not-load",
    label: "nothing says when to leave a file unread",
    applies: (facts) => facts.hasDoNotLoad === false,
    atMost: { "progressive-disclosure": 13 },
  },
  {
    id: "no-load-conditions",
    label: "nothing says when to load its files",
    applies: (facts) => facts.hasLoadConditions === false,
    atMost: { "progressive-disclosure": 10 },
  },
  {
    id: "no-companions",
    label: "it is a single file",
    applies: (facts) => facts.companions === "none",
    atMost: { "progressive-disclosure": 7 },
  },
  {
    id: "long-single-file",
    label: "it is a single file of over 500 lines",
    applies: (facts) => facts.companions === "none" && facts.lines > 500,
    atMost: { "progressive-disclosure": 5 },
  },
  {
    id: "skeleton-companions",
    label: "its other files are empty shells",
    applies: (facts) => facts.companions === "skeletons",
    atMost: { "progressive-disclosure": 5 },
  },
  {
    id: "over-300-lines",
    label: "SKILL.md has 300 lines or more",
    applies: (facts) => facts.lines >= 300,
    atMost: { "file-organization": 11 },
  },
  {
    id: "over-500-lines",
    label: "SKILL.md has over 500 lines",
    applies: (facts) => facts.lines > 500,
    atMost: { "file-organization": 7 },
  },
  {
    id: "over-800-lines",
    label: "SKILL.md has over 800 lines",
    applies: (facts) => facts.lines > 800,
    atMost: { "file-organization": 3 },
  },
  {
    id: "only-vague-warnings",
    label: "no warning names anything specific",
    applies: (facts) => facts.warnings === "vague",
    atMost: { "anti-patterns": 7, "warnings-pitfalls": 5 },
  },
  {
    id: "no-warnings",
    label: "it gives no warnings",
    applies: (facts) => facts.warnings === "none",
    atMost: { "anti-patterns": 3, "warnings-pitfalls": 2 },
  },
  {
    id: "freedom-mismatch",
    label: "the freedom that it gives is the opposite of what its task suits",
    applies: (facts) => facts.isFreedomMismatched,
    atMost: { "freedom-calibration": 10 },
  },
  {
    id: "primer",
    label: "most of it explains basics",
    applies: (facts) => facts.isPrimer,
    atMost: { "knowledge-delta": 5, "expert-knowledge": 5 },
  },
  {
    id: "hollow",
    label: "next to nothing in the body is about a subject",
    applies: (facts) => facts.isHollow,
    atMost: {
      "knowledge-delta": 2,
      "expert-knowledge": 2,
      "mindset-procedures": 3,
      "thinking-frameworks": 3,
      "anti-patterns": 4,
      "warnings-pitfalls": 3,
      "progressive-disclosure": 7,
      "file-organization": 7,
      "freedom-calibration": 6,
      "design-pattern": 3,
      usability: 4,
    },
  },
];

/** Padding wastes context. Each of these loses a point for so many padded statements, up to a limit. */
export const PADDING_COST = {
  dimensions: ["knowledge-delta", "expert-knowledge", "usability", "file-organization"] as DimensionId[],
  statementsPerPoint: 30,
  mostPoints: 1,
};
