import type { Subject } from "../content/subject";
import { DESCRIPTION_SIGNALS } from "./description";
import { KNOWLEDGE_SIGNALS } from "./knowledge";
import { LAYOUT_SIGNALS } from "./layout";
import { PRACTICE_SIGNALS } from "./practice";
import { REGISTER_SIGNALS } from "./register";
import type { Measurement, Signal } from "./signal";

const ALL = {
  ...KNOWLEDGE_SIGNALS,
  ...REGISTER_SIGNALS,
  ...PRACTICE_SIGNALS,
  ...DESCRIPTION_SIGNALS,
  ...LAYOUT_SIGNALS,
};

export type SignalId = keyof typeof ALL;
export type Measurements = Record<SignalId, Measurement>;

/** One set of signals feeds both rubrics. Their ids are stored in reports, so they are permanent. */
export const SIGNALS: Record<SignalId, Signal> = ALL;
export const SIGNAL_IDS = Object.keys(SIGNALS) as SignalId[];

export function measureSignals(subject: Subject): Measurements {
  return Object.fromEntries(SIGNAL_IDS.map((id) => [id, SIGNALS[id].measure(subject)])) as Measurements;
}
