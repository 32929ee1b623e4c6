import type { TriggerCase, Triggers } from "@/lib/model/triggers";
import { triggersNotRun, TRIGGERS_MAX } from "@/lib/model/trigger-scale";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { FEATURE_IDS, FEATURES, measureFeatures, type Features } from "./features";
import { runTrial, type TriggerOptions } from "./trial";
import { pointsFor } from "./weights";
import { tenths } from "@/lib/model/words";
import { WEIGHTS } from "./weights.generated";

const MANUAL_REASON =
  "This skill switches automatic invocation off, so it loads only when called by name. That is a choice and not a fault: trigger points are left out of the total.";
const UNCONFIRMED_REASON =
  "The body is too short, or in another language than the description, so a prompt that shares no word with it is not counted as a miss.";
/** A smaller shortfall is within the estimate's error. */
const WORTH_ADVICE = 0.5;

function adviceFor(features: Features): string {
  const shortfall = (id: keyof Features): number => WEIGHTS.points[id] * (1 - features[id]);
  // There is nothing to anchor until there are situations.
  const candidates = FEATURE_IDS.filter((id) => id !== "anchored" || features.situations > 0);
  const weakest = candidates.reduce((left, right) => (shortfall(right) > shortfall(left) ? right : left));
  return shortfall(weakest) < WORTH_ADVICE ? "" : FEATURES[weakest].advice;
}

/** Estimates, with no model, whether an agent would load the skill for the right requests and only those. */
export function testTriggers(skill: ParsedSkill, options: TriggerOptions): Triggers {
  const trial = runTrial(skill, options);
  const { cases } = trial;
  if (!skill.autoInvoked) return { ...triggersNotRun(MANUAL_REASON), cases };

  // The weights were fitted against the panel alone. A failure in the user's own setup costs its full share.
  const otherNames = new Set(options.otherSkills.map(({ name }) => name).filter((name) => name !== skill.name));
  const failsAtHome = ({ passed, own, winner }: TriggerCase): boolean =>
    passed === false && (own === true || otherNames.has(winner ?? ""));
  const features = measureFeatures(skill, { ...trial, cases: cases.filter((item) => !failsAtHome(item)) });
  const judged = cases.filter(({ passed, expected }) => passed !== null && expected !== "maybe");
  const score = tenths(pointsFor(features, WEIGHTS) * (1 - judged.filter(failsAtHome).length / judged.length));

  const reason = [
    `${judged.filter(({ passed }) => passed).length} of ${judged.length} prompts with a right answer went where they should.`,
    trial.isComparable ? "" : UNCONFIRMED_REASON,
    adviceFor(features),
  ];
  return { status: "estimated", score, max: TRIGGERS_MAX, reason: reason.filter(Boolean).join(" "), cases };
}
