import { needsFrom, sightingsIn, strengthOf, type NeedModel, type Sightings } from "@/lib/checks/needs/need-model";
import { NEED_SIGNALS } from "@/lib/checks/needs/need-signals";
import { outlineOfSkill } from "@/lib/checks/needs/outline";
import type { Need } from "@/lib/model/fit";
import { NEEDS } from "@/lib/model/labels";
import { parseSkill } from "@/lib/skill/parse-skill";
import type { CorpusSkill } from "./corpus";

interface NeedSample {
  repo: string;
  sightings: Sightings;
  needs: string[];
}

const RIDGE = 4;
const STEPS = 600;
const STEP_SIZE = 1;

export function needSamplesOf(corpus: CorpusSkill[]): NeedSample[] {
  return corpus.map(({ repo, labels, content }) => ({
    repo,
    needs: labels.needs,
    sightings: sightingsIn(outlineOfSkill(parseSkill(content))),
  }));
}

/** Logistic regression by projected gradient descent: a weight never takes the sign opposite to its signal's meaning. */
function fitNeed(samples: NeedSample[], need: Need): NeedModel {
  const signals = NEED_SIGNALS.filter((signal) => signal.for.includes(need) || signal.against?.includes(need));
  const signs = signals.map((signal) => (signal.for.includes(need) ? 1 : -1));
  const rows = samples.map(({ sightings, needs }) => ({
    strengths: signals.map((signal) => strengthOf(sightings, signal.id)),
    label: Number(needs.includes(need)),
  }));
  let bias = 0;
  let weights = signals.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => RIDGE * weight);
    let biasGradient = 0;
    for (const { strengths, label } of rows) {
      const odds = strengths.reduce((sum, strength, index) => sum + strength * (weights[index] ?? 0), bias);
      const error = 1 / (1 + Math.exp(-odds)) - label;
      biasGradient += error;
      strengths.forEach((strength, index) => (gradient[index] = (gradient[index] ?? 0) + error * strength));
    }
    bias -= (STEP_SIZE * biasGradient) / rows.length;
    weights = weights.map((weight, index) => {
      const next = weight - (STEP_SIZE * (gradient[index] ?? 0)) / rows.length;
      return next * (signs[index] ?? 0) > 0 ? next : 0;
    });
  }
  const round = (value: number): number => Math.round(value * 100) / 100;
  return {
    bias: round(bias),
    weights: Object.fromEntries(signals.map(({ id }, index) => [id, round(weights[index] ?? 0)])),
  };
}

export function fitNeedModels(samples: NeedSample[]): Record<Need, NeedModel> {
  return Object.fromEntries(NEEDS.map((need) => [need, fitNeed(samples, need)])) as Record<Need, NeedModel>;
}

/** Leaves one repository out at a time, and gives the agreement as a line of text. */
export function crossValidateNeeds(samples: NeedSample[]): string {
  const predictions = [...new Set(samples.map(({ repo }) => repo))].flatMap((heldOut) => {
    const models = fitNeedModels(samples.filter(({ repo }) => repo !== heldOut));
    return samples
      .filter(({ repo }) => repo === heldOut)
      .map(({ sightings, needs }) => ({ labelled: needs, inferred: needsFrom(sightings, models) }));
  });
  const shares = NEEDS.map(
    (need) =>
      predictions.filter(({ labelled, inferred }) => labelled.includes(need) === inferred.includes(need)).length /
      predictions.length,
  );
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const mean = shares.reduce((sum, share) => sum + share, 0) / shares.length;
  const each = NEEDS.map((need, index) => `${need} ${percent(shares[index] ?? 0)}`).join(", ");
  return `Needs agree with the labels ${percent(mean)} of the time, cross-validated by repository (${each})`;
}
