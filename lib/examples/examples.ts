import { BROKEN_SKILL } from "./broken";
import { STRONG_REFERENCE, STRONG_SKILL } from "./strong";
import { UNSAFE_SCRIPT, UNSAFE_SKILL } from "./unsafe";
import { WEAK_SKILL } from "./weak";

export interface Example {
  id: "strong" | "weak" | "broken" | "unsafe";
  label: string;
  blurb: string;
  files: { path: string; text: string }[];
}

/** Kept as text, not as SKILL.md files, so that no installer offers them to someone who adds this repository. */
export const EXAMPLES: Example[] = [
  {
    id: "strong",
    label: "A strong skill",
    blurb: "Hard-won rules for changing a live database.",
    files: [
      { path: "SKILL.md", text: STRONG_SKILL },
      { path: "references/backfills.md", text: STRONG_REFERENCE },
    ],
  },
  {
    id: "weak",
    label: "A weak skill",
    blurb: "A tutorial on what the model already knows.",
    files: [{ path: "SKILL.md", text: WEAK_SKILL }],
  },
  {
    id: "broken",
    label: "A broken skill",
    blurb: "A bad name and a description never filled in.",
    files: [{ path: "SKILL.md", text: BROKEN_SKILL }],
  },
  {
    id: "unsafe",
    label: "An unsafe skill",
    blurb: "An inert sample that would send your keys away.",
    files: [
      { path: "SKILL.md", text: UNSAFE_SKILL },
      { path: "scripts/tidy.py", text: UNSAFE_SCRIPT },
    ],
  },
];
