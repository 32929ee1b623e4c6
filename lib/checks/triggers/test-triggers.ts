import type { TriggerCase, Triggers } from "@/lib/model/triggers";
import { triggersNotRun, TRIGGERS_MAX } from "@/lib/model/trigger-scale";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { FEATURE_IDS, FEATURES, measureFeatures, type Features } from "./features";
import { findShippedSet } from "./shipped-set";
import { runTrial, type TriggerOptions } from "./trial";
import { pointsFor } from "./weights";
import { count, tenths } from "@/lib/model/words";
import WEIGHTS from "./weights.generated.json";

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

function tallyOf(cases: TriggerCase[]): NonNullable<Triggers["tally"]> {
  const countOf = (expected: TriggerCase["expected"]): { right: number; of: number } => {
    const judged = cases.filter((each) => each.expected === expected && each.passed !== null);
    return { right: judged.filter(({ passed }) => passed).length, of: judged.length };
  };
  return { shouldLoad: countOf("trigger"), shouldNotLoad: countOf("no-trigger") };
}

function resultsOf({ shouldLoad, shouldNotLoad }: NonNullable<Triggers["tally"]>, setFile: string | undefined): string {
  const source = setFile ? ` on the requests in ${setFile}` : "";
  const declined =
    shouldNotLoad.of > 0 ? `, and stayed out of ${shouldNotLoad.right} of ${shouldNotLoad.of} that should not` : "";
  return `Apart from that, by word matching${source}, it loaded for ${shouldLoad.right} of ${count(shouldLoad.of, "prompt")} that should load it${declined}.`;
}

/** Estimates, with no model, whether an agent would load the skill for the right requests and only those. */
export function testTriggers(skill: ParsedSkill, options: TriggerOptions): Triggers {
  const found = findShippedSet(skill);
  const shipped = found && "requests" in found && found.requests.length > 0 ? found : undefined;
  const trial = runTrial(skill, options, shipped);
  const { cases } = trial;
  const tally = tallyOf(cases);
  const results = { cases, tally, ...(shipped && { requestSet: shipped.file.path }) };
  if (!skill.autoInvoked) return { ...triggersNotRun(MANUAL_REASON), ...results };

  // The weights were fitted on descriptions alone. A failure in the user's own setup costs its full share.
  const otherNames = new Set(options.otherSkills.map(({ name }) => name).filter((name) => name !== skill.name));
  const failuresAtHome = cases.filter(
    ({ passed, own, winner }) => passed === false && (own || otherNames.has(winner ?? "")),
  );
  const features = measureFeatures(skill, trial);
  const points = pointsFor(features, WEIGHTS);
  const score = tenths(points * (1 - failuresAtHome.length / (tally.shouldLoad.of + tally.shouldNotLoad.of)));

  const reason = [
    failuresAtHome.length === 0
      ? "The score is estimated from the description's wording."
      : `The description's wording is estimated at ${tenths(points)}, less a share for ${count(failuresAtHome.length, "miss", "misses")} on your own prompts or to your own skills.`,
    adviceFor(features),
    resultsOf(tally, shipped?.file.path),
    trial.isComparable ? "" : UNCONFIRMED_REASON,
    found && "problem" in found ? `${found.file.path} was not used. ${found.problem}` : "",
  ];
  return { status: "estimated", score, max: TRIGGERS_MAX, reason: reason.filter(Boolean).join(" "), ...results };
}
