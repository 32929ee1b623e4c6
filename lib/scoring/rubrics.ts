import type { Letter } from "@/lib/model/quality";

interface DimensionSpec {
  id: string;
  label: string;
  max: number;
  /** The rubric's bands, lowest first: the score at which each starts, and what it means. */
  bands: [from: number, meaning: string][];
}

/** The Skill Evaluator's static dimensions, 60 points. */
export const EVALUATOR_DIMENSIONS = [
  {
    id: "expert-knowledge",
    label: "Expert Knowledge",
    max: 20,
    bands: [
      [0, "Little here is new to a model"],
      [6, "Some useful knowledge among things a model already knows"],
      [11, "A fair share of knowledge that a model lacks"],
      [16, "Expert knowledge throughout"],
    ],
  },
  {
    id: "thinking-frameworks",
    label: "Thinking Frameworks",
    max: 15,
    bands: [
      [0, "At most generic steps"],
      [4, "Says what to do, but hardly how to think"],
      [8, "Has its own workflow and some ways to decide"],
      [12, "Teaches how an expert decides"],
    ],
  },
  {
    id: "warnings-pitfalls",
    label: "Warnings & Pitfalls",
    max: 10,
    bands: [
      [0, "Says next to nothing of use about what goes wrong"],
      [3, "Its warnings are few or general"],
      [6, "Warns of specific mistakes, some with reasons"],
      [9, "Covers the traps and explains each"],
    ],
  },
  {
    id: "file-organization",
    label: "File Organization",
    max: 15,
    bands: [
      [0, "Spends far more context than it earns"],
      [4, "Its layout earns little for the context it takes"],
      [8, "A workable size and layout"],
      [12, "Lean, and loads detail only when needed"],
    ],
  },
] as const satisfies DimensionSpec[];

/** The Skill Judge's dimensions, 120 points. */
export const JUDGE_DIMENSIONS = [
  { ...EVALUATOR_DIMENSIONS[0], id: "knowledge-delta", label: "Knowledge Delta" },
  { ...EVALUATOR_DIMENSIONS[1], id: "mindset-procedures", label: "Mindset & Procedures" },
  {
    id: "anti-patterns",
    label: "Anti-Patterns",
    max: 15,
    bands: [
      [0, "Says next to nothing of use about what goes wrong"],
      [4, "Its warnings are few or general"],
      [8, "Warns of specific mistakes, some with reasons"],
      [12, "Names the traps and explains each"],
    ],
  },
  {
    id: "specification",
    label: "Specification",
    max: 15,
    bands: [
      [0, "The frontmatter does not do its job"],
      [6, "The description leaves an agent unsure when to use it"],
      [11, "The description gives an agent enough to find it"],
      [14, "It says both when to use it and when not to"],
    ],
  },
  {
    id: "progressive-disclosure",
    label: "Progressive Disclosure",
    max: 15,
    bands: [
      [0, "Has no useful layers"],
      [6, "Self-contained or only partly layered"],
      [11, "Well layered, with pointers to its detail"],
      [14, "Says when to load each file and when not to"],
    ],
  },
  {
    id: "freedom-calibration",
    label: "Freedom Calibration",
    max: 15,
    bands: [
      [0, "Its level of detail does not fit the task"],
      [6, "Its level of detail fits the task in part"],
      [11, "Mostly exact where it matters and open elsewhere"],
      [14, "Exact where it matters and open elsewhere"],
    ],
  },
  {
    id: "design-pattern",
    label: "Design Pattern",
    max: 10,
    bands: [
      [0, "Follows no clear pattern"],
      [4, "Follows a pattern in part"],
      [7, "Follows a clear pattern"],
      [9, "A model of its pattern"],
    ],
  },
  {
    id: "usability",
    label: "Usability",
    max: 15,
    bands: [
      [0, "An agent has little to act on"],
      [6, "An agent can use it, but must fill gaps"],
      [11, "An agent can act on it in the usual cases"],
      [14, "Covers choices, failures and edge cases"],
    ],
  },
] as const satisfies DimensionSpec[];

export const DIMENSIONS = [...EVALUATOR_DIMENSIONS, ...JUDGE_DIMENSIONS];
export type DimensionId = (typeof DIMENSIONS)[number]["id"];

export const QUALITY_GATE = 96;

const LETTER_FLOORS: [floor: number, letter: Letter][] = [
  [108, "A"],
  [104, "A-"],
  [100, "B+"],
  [96, "B"],
  [90, "C+"],
  [80, "C"],
  [70, "C-"],
  [60, "D+"],
];

export function letterFor(total: number): Letter {
  return LETTER_FLOORS.find(([floor]) => total >= floor)?.[1] ?? "F";
}
