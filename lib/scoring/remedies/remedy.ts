import type { Citable } from "@/lib/checks/content/cite";
import type { SignalId } from "@/lib/checks/signals/signals";
import type { Facts } from "../facts";
import type { Diagnosis } from "../failure-patterns";

export interface Proposal {
  title: string;
  detail: string;
  places: Citable[];
  /** Signals that the fix brings level with strong skills. */
  improves?: SignalId[];
  /** It names no faulty line, only a place to add to, so it is expected to get half as far. */
  isOpenEnded?: boolean;
  /** Signals that it settles outright: to 1 if they help, to 0 if they hurt. */
  settles?: SignalId[];
  /** The share of the text that it removes, which concentrates the rest. */
  cuts?: number;
  facts?: Partial<Facts>;
}

/** Null when the skill does not need it. */
export type Remedy = (diagnosis: Diagnosis) => Proposal | null;
