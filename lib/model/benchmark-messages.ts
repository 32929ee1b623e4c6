import type { Benchmark, NotTestedReason } from "./benchmark";

export const NOT_TESTED_MESSAGE =
  "The current skill has not been tested yet. We will add testing as soon as possible—please try again later.";
export const OLDER_VERSION_MESSAGE =
  "Your skill appears to be newer. The tested skill may correspond to an older version.";

/** Shown beside every match. */
export const MATCH_BASIS_NOTE = "The match rests on the name and description, which anyone can copy.";

/** The fixed message is the same for a miss and an outage; this tells them apart. */
export const NOT_TESTED_REASONS: Record<NotTestedReason, string> = {
  "no-match": "SkillTester has no tested skill of this name.",
  "different-description": "SkillTester tested a skill of this name, but its description is of a different skill.",
  unavailable: "SkillTester could not be reached, or its reply could not be read.",
  offline: "SkillTester was not asked, because outside requests are switched off.",
  unresolved: "No SKILL.md with a name and a description could be read.",
  "not-requested": "SkillTester was not asked, because that would disclose the skill's name.",
};

export function notTested(reason: NotTestedReason): Benchmark {
  return { status: "not-tested", message: NOT_TESTED_MESSAGE, reason };
}
