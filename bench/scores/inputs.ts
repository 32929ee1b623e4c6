import { READING_DEPTHS, type ReadingDepth } from "@/lib/checks/content/language";
import { SIGNALS, type SignalId } from "@/lib/checks/signals/signals";
import type { Target } from "@/lib/scoring/weights";

/** Signs of writing from experience, which a careful reader weighs in every judgment of the content. */
const DEPTH: SignalId[] = [
  "guidance",
  "distinctions",
  "quoted-cases",
  "checkpoints",
  "section-depth",
  "full-explanations",
  "bare-lists",
  "tutorial-sections",
  "vague-wording",
  "stock-instructions",
  "survey-framing",
];

const KNOWLEDGE: SignalId[] = [
  ...DEPTH,
  "reasons",
  "qualified-rules",
  "tool-advice",
  "exact-names",
  "subject-terms",
  "field-notes",
  "file-index",
  "library-code",
  "triggers-in-body",
  "bundled-tools",
  "references",
  "little-content",
];

const THINKING: SignalId[] = [
  ...DEPTH,
  "ways-of-thinking",
  "field-notes",
  "ordering",
  "reasons",
  "qualified-rules",
  "workflow",
  "pointers-in-steps",
  "library-code",
  "little-content",
];

const WARNINGS: SignalId[] = [
  "warnings",
  "warning-share",
  "explained-warnings",
  "pitfall-list",
  "counter-examples",
  "troubleshooting",
  "field-notes",
  "distinctions",
  "guidance",
  "quoted-cases",
  "full-explanations",
  "tutorial-sections",
];

const LAYERS: SignalId[] = [
  "references",
  "detail-on-demand",
  "file-index",
  "index-table",
  "load-conditions",
  "pointers-in-steps",
  "do-not-load",
  "bundled-tools",
  "orphaned-files",
  "missing-files",
  "single-file",
  "overlength",
  "guidance",
  "bare-lists",
  "little-content",
];

/** Stand-ins for phrases, used only where those cannot be read. */
function standInsFor(target: Target): SignalId[] {
  if (target === "specification") return ["description-parts"];
  return target === "progressive-disclosure" ? [] : ["joined-clauses", "reasoned-items"];
}

/** The signals that may bear on each estimate. The fit decides how much, and may give one no weight. */
export const INPUTS: Record<Target, SignalId[]> = {
  "expert-knowledge": KNOWLEDGE,
  "thinking-frameworks": THINKING,
  "warnings-pitfalls": WARNINGS,
  "file-organization": [
    ...LAYERS,
    "length",
    "triggers-in-body",
    "field-notes",
    "stock-instructions",
    "qualified-rules",
    "quoted-cases",
    "vague-wording",
  ],
  "knowledge-delta": KNOWLEDGE,
  "mindset-procedures": THINKING,
  "anti-patterns": WARNINGS,
  specification: [
    "trigger",
    "trigger-situation",
    "exclusions",
    "quoted-requests",
    "keywords",
    "thin-description",
    "invalid-fields",
    "scope-boundary",
  ],
  "progressive-disclosure": LAYERS,
  "freedom-calibration": [
    ...DEPTH,
    "abstract-wording",
    "commands",
    "exact-names",
    "ways-of-thinking",
    "fallbacks",
    "workflow",
    "bundled-tools",
    "overlength",
    "missing-files",
    "little-content",
  ],
  "design-pattern": [
    ...DEPTH,
    "workflow",
    "file-index",
    "references",
    "exact-names",
    "overlength",
    "missing-files",
    "little-content",
  ],
  usability: [
    ...DEPTH,
    "examples",
    "commands",
    "exact-names",
    "lookup-tables",
    "fallbacks",
    "troubleshooting",
    "workflow",
    "file-index",
    "missing-files",
    "abstract-wording",
    "little-content",
  ],
  "expert-share": KNOWLEDGE,
  "useful-share": [...KNOWLEDGE, "ways-of-thinking", "length"],
};

/** The signals that an estimate is fitted on where a text can be read to this depth. */
export function inputsFor(target: Target, depth: ReadingDepth): SignalId[] {
  return [...INPUTS[target], ...(depth === "form" ? standInsFor(target) : [])].filter(
    (id) => READING_DEPTHS.indexOf(SIGNALS[id].reads) <= READING_DEPTHS.indexOf(depth),
  );
}
