import type { Citable } from "@/lib/checks/content/cite";
import type { SignalId } from "@/lib/checks/signals/signals";
import type { SectionEdit } from "../edits";
import type { Facts } from "../facts";
import type { Diagnosis } from "../failure-patterns";

export interface Proposal {
  title: string;
  detail: string;
  /** The lines that have the fault. None where the fault is that something is absent. */
  places: Citable[];
  /** The whole of the fix, where it needs no words of the author's. It is made, and the skill scored again. */
  edits?: SectionEdit[];
  /** What to advise, with no figure, where the edit alone turns out to lower the grade. */
  detailIfHarmful?: string;

  // The rest only rank the fixes that have no edit to measure. No figure comes of them.

  /** Signals that the fix could bring level with strong skills. */
  improves?: readonly SignalId[];
  /** It names no faulty line, only something to add, so it is expected to get half as far. */
  isOpenEnded?: boolean;
  /** Signals that it settles outright: to 1 if they help, to 0 if they hurt. */
  settles?: SignalId[];
  facts?: Partial<Facts>;
}

/** Null when the skill does not need it. */
export type Remedy = (diagnosis: Diagnosis) => Proposal | null;
