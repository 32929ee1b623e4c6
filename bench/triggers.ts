// npm run bench:triggers -- [<corpus folder>] [--write]
// How well the score of a description agrees with its label. --write refits the weights.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { FEATURE_IDS, measureFeatures, type Features } from "@/lib/checks/triggers/features";
import { testTriggers } from "@/lib/checks/triggers/test-triggers";
import { runTrial } from "@/lib/checks/triggers/trial";
import { pointsFor, type TriggerWeights } from "@/lib/checks/triggers/weights";
import { tenths } from "@/lib/model/words";
import { parseSkill } from "@/lib/skill/parse-skill";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { PADDINGS } from "@/test/support/description-padding";
import { fitNonNegativeRidge } from "./support/ridge";
import { centred, dot, mean, meanError, spearman, type Pair } from "./support/statistics";
import { readCorpus } from "./support/corpus";

interface Sample {
  repo: string;
  label: number;
  skill: ParsedSkill;
  features: Features;
}

const FILE = "lib/checks/triggers/weights.generated.json";
const NO_OPTIONS = { prompts: [], otherSkills: [] };
const RIDGE_PENALTY = 10;
/** Few real descriptions misroute or say nothing, so the labels alone would leave these faults nearly free. */
const LEAST_POINTS: Partial<Features> = {
  covered: 0.3,
  rejected: 2,
  substance: 1,
  unpadded: 0.3,
  bounded: 0.5,
  automatic: 2,
};
/** A rise that a reader would notice. */
const NOTICEABLE = 0.5;

/** Evenly spaced by rank, on the labels' own scale, so that the few very low labels do not steer the whole fit. */
function evenlySpaced(labels: number[]): number[] {
  const ranks = centred(
    labels.map(
      (label) => labels.filter((other) => other < label).length + labels.filter((other) => other === label).length / 2,
    ),
  );
  const scale = Math.sqrt(dot(centred(labels), centred(labels)) / dot(ranks, ranks));
  return ranks.map((rank) => mean(labels) + rank * scale);
}

function fit(samples: Sample[]): TriggerWeights {
  const least = (id: keyof Features): number => LEAST_POINTS[id] ?? 0;
  const columns = FEATURE_IDS.map((id) => samples.map(({ features }) => features[id]));
  const targets = evenlySpaced(samples.map(({ label }) => label));
  const rest = samples.map(({ features }, index) =>
    FEATURE_IDS.reduce((left, id) => left - least(id) * features[id], targets[index] ?? 0),
  );
  const { base, weights } = fitNonNegativeRidge(columns, rest, RIDGE_PENALTY);
  const points = FEATURE_IDS.map((id, index) => [id, Number((least(id) + (weights[index] ?? 0)).toFixed(2))]);
  return { base: Number(base.toFixed(2)), points: Object.fromEntries(points) as Features };
}

/** Each repository is scored with weights fitted on the others. */
function crossValidate(samples: Sample[]): Pair[] {
  return [...new Set(samples.map(({ repo }) => repo))].flatMap((heldOut) => {
    const weights = fit(samples.filter(({ repo }) => repo !== heldOut));
    return samples
      .filter(({ repo }) => repo === heldOut)
      .map(({ features, label }): Pair => [tenths(pointsFor(features, weights)), label]);
  });
}

function scoreOf(skill: ParsedSkill): number {
  return testTriggers(skill, NO_OPTIONS).score ?? 0;
}

function reportPadding(samples: Sample[]): void {
  console.log("\nChange in points after padding every description");
  const rows = Object.entries(PADDINGS).map(([padding, pad]) => {
    const changes = samples.map(({ skill }) =>
      tenths(scoreOf({ ...skill, description: pad(skill.description) }) - scoreOf(skill)),
    );
    const row = {
      mean: Number(mean(changes).toFixed(2)),
      "any rise": changes.filter((change) => change > 0).length,
      [`rise of ${NOTICEABLE} or more`]: changes.filter((change) => change >= NOTICEABLE).length,
      largest: Math.max(...changes),
    };
    return [padding, row];
  });
  console.table(Object.fromEntries(rows));
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: "boolean" } } });
const samples = readCorpus(positionals[0]).map(({ repo, labels, content }): Sample => {
  // The labels were given from the name and description alone, so skills that switch invocation off count too.
  const skill = { ...parseSkill(content), autoInvoked: true };
  return { repo, label: labels.trigger, skill, features: measureFeatures(skill, runTrial(skill, NO_OPTIONS)) };
});

if (values.write) {
  writeFileSync(FILE, `${JSON.stringify(fit(samples), null, 2)}\n`);
  console.log(`Wrote ${FILE} from ${samples.length} model-labelled skills.`);
} else {
  console.log(`Agreement with the trigger labels of ${samples.length} model-labelled skills`);
  const row = (pairs: Pair[]): object => ({
    spearman: Number(spearman(pairs).toFixed(3)),
    "mean error": Number(meanError(pairs).toFixed(2)),
  });
  console.table({
    "cross-validated by repository": row(crossValidate(samples)),
    "shipped weights": row(samples.map(({ skill, label }) => [scoreOf(skill), label])),
    "description length": {
      spearman: Number(spearman(samples.map(({ skill, label }) => [skill.description.length, label])).toFixed(3)),
    },
  });
  reportPadding(samples);
}
