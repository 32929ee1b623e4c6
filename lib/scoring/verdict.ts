import type { Evaluation, Score, Verdict } from "@/lib/model/evaluation";
import type { Fit } from "@/lib/model/fit";
import { VERDICTS } from "@/lib/model/labels";
import type { FitChoice, Mode } from "@/lib/model/options";
import { failsSkill } from "@/lib/model/fails-skill";
import { tenths } from "@/lib/model/words";
import { answerOf } from "./answer";
import { assessFit } from "./fit";
import { reasonsFor, type Unscored } from "./verdict-reasons";

/** The least points for excellent, good, acceptable and poor. Fit alone never rejects. */
const SCALES: Record<Mode, { max: number; bands: number[] }> = {
  static: { max: 60, bands: [50, 40, 30, 20] },
  "semi-static": { max: 100, bands: [80, 70, 50, 0] },
  full: { max: 130, bands: [110, 90, 70, 50] },
};
const FIT_PART_MAX = 20;
const FIT_CHECK_SHARE = 0.6;

const RECOMMENDATIONS: Record<Verdict, Fit["recommendation"]> = {
  excellent: "install",
  good: "install-with-notes",
  acceptable: "consider",
  poor: "skip",
  reject: "skip",
};

interface Tally {
  total: number;
  attainable: number;
  notRun: string[];
}

/** Parts that were not run count toward neither the total nor the attainable maximum. */
function tally({ quality, fit, triggers, functional }: Unscored, mode: Mode): Tally {
  const sum: Tally = { total: quality?.total ?? 0, attainable: SCALES.static.max, notRun: [] };
  const add = (points: number | null, max: number, name: string): void => {
    if (points === null) {
      sum.notRun.push(name);
      return;
    }
    sum.total = tenths(sum.total + points);
    sum.attainable += max;
  };
  if (mode === "static") return sum;
  add(fit.environment.score, FIT_PART_MAX, "the compatibility check");
  add(fit.user.score, FIT_PART_MAX, "the audience check");
  if (mode === "semi-static") return sum;
  add(triggers.score, triggers.max, "trigger tests");
  add(functional.score, functional.attainable, "functional tests");
  if (functional.score !== null && functional.attainable < functional.max) sum.notRun.push("some functional tests");
  return sum;
}

function bandOf(evaluation: Unscored, mode: Mode): number {
  const { total } = tally(evaluation, mode);
  const band = SCALES[mode].bands.findIndex((least) => total >= least);
  return band === -1 ? VERDICTS.length - 1 : band;
}

function verdictIn(evaluation: Unscored, mode: Mode): { verdict: Verdict } & Pick<Score, "limitedBy"> {
  if (!evaluation.gates.passed) return { verdict: "reject", limitedBy: "gate" };
  if (evaluation.security.findings.some(failsSkill)) return { verdict: "reject", limitedBy: "security" };

  // Bands count down from the best, so a cap is a lower bound on the index.
  const earned = bandOf(evaluation, mode);
  const liftCap = bandOf(evaluation, "static") - 1;
  const scanCap = evaluation.security.passed ? 0 : VERDICTS.indexOf("acceptable");
  const band = Math.max(earned, liftCap, scanCap);
  const limitedBy = band === earned ? null : band === scanCap ? "incomplete-scan" : "static-verdict";
  return { verdict: VERDICTS[band] ?? "reject", limitedBy };
}

function recommendationFor(evaluation: Unscored): Fit["recommendation"] {
  if (evaluation.fit.total === null) return null;
  // However well it is written, it is of no use where its core job cannot run.
  if (evaluation.fit.environment.support === "blocked") return "skip";
  return RECOMMENDATIONS[verdictIn(evaluation, "semi-static").verdict];
}

function lastCompleteMode(evaluation: Unscored): Mode {
  const candidates: Mode[] = evaluation.mode === "full" ? ["full", "semi-static"] : [evaluation.mode];
  return candidates.find((mode) => tally(evaluation, mode).notRun.length === 0) ?? "static";
}

/** Adds up an evaluation's parts and gives the verdict. The one place where either happens. */
export function rescore(evaluation: Unscored): Evaluation {
  const { mode, quality } = evaluation;
  const { total, attainable, notRun } = tally(evaluation, mode);
  const verdictMode = lastCompleteMode(evaluation);
  const { verdict, limitedBy } = verdictIn(evaluation, verdictMode);
  const measured = notRun.length > 0 ? ` measured; ${notRun.join(" and ")} not run` : "";
  const score: Score = {
    total: quality ? total : null,
    max: SCALES[mode].max,
    attainable,
    summary: quality ? `${total} of ${attainable}${measured}` : "Not scored: a gate failed",
    verdictMode,
    limitedBy,
    reasons: reasonsFor(evaluation, verdict === "excellent" || verdict === "good"),
    suggestsFitCheck: mode === "static" && verdict !== "reject" && total > SCALES.static.max * FIT_CHECK_SHARE,
  };
  const fit = { ...evaluation.fit, recommendation: recommendationFor(evaluation) };
  return { ...evaluation, answer: answerOf(evaluation), fit, verdict, score };
}

/** The same analysis for another environment, user level or mode. Nothing is fetched or read again. */
export function withFitChoice(evaluation: Evaluation, choice: Partial<FitChoice & { mode: Mode }>): Evaluation {
  const options = {
    ...evaluation.options,
    mode: choice.mode ?? evaluation.mode,
    environment: choice.environment ?? evaluation.options.environment,
    userLevel: choice.userLevel ?? evaluation.options.userLevel,
    policy: choice.policy ?? evaluation.options.policy,
  };
  const fit = assessFit(evaluation.fit, evaluation.quality?.total ?? null, options);
  return rescore({ ...evaluation, mode: options.mode, options, fit });
}
