import { TRIGGERS_MAX, triggersNotRun, type Triggers } from "@/lib/model/triggers";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { FEATURES, measureFeatures } from "./features";
import { runTrial, type TriggerOptions } from "./trial";
import { WEIGHTS } from "./weights";

/** Estimates, with no model, whether an agent would load the skill for the right requests and only those. */
export function testTriggers(skill: ParsedSkill, options: TriggerOptions): Triggers {
  const trial = runTrial(skill, options);
  const { cases } = trial;
  if (!skill.autoInvoked) {
    return {
      ...triggersNotRun("This skill switches automatic invocation off, so it loads only when called by name."),
      cases,
    };
  }
  const features = measureFeatures(skill, trial);
  const points = FEATURES.reduce((sum, id) => sum + WEIGHTS.points[id] * features[id], WEIGHTS.base);
  const score = Math.round(Math.min(TRIGGERS_MAX, Math.max(0, points)) * 10) / 10;
  const reason = `${cases.filter(({ passed }) => passed).length} of ${cases.length} prompts went where they should.`;
  return { status: "estimated", score, max: TRIGGERS_MAX, reason, cases };
}
