import type { RulesContent } from "./rules-schema";

// Apart from the schema, so that a run without a rules file never loads zod.

export const RULES_FILE = "skillbento.json";
export const LOCK_FILE = "skillbento.lock";

export const FAIL_ON_LEVELS = ["review", "faulty"] as const;
export type FailOn = (typeof FAIL_ON_LEVELS)[number];

export interface TeamRules extends Omit<RulesContent, "$schema"> {
  /** The file that they came from, as the user would name it. Unset when there is none. */
  file?: string;
}
