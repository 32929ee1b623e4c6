import type { Triggers } from "./triggers";

export const TRIGGERS_MAX = 10;

export function triggersNotRun(reason: string): Triggers {
  return { status: "not-run", score: null, max: TRIGGERS_MAX, reason, cases: [] };
}
