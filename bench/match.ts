// Measures the description comparator on labelled pairs, and fits its weights.
// Usage: npm run bench:match -- [<corpus folder> [<git repository>...]] [--errors]
import { compareDescriptions, isNear } from "@/lib/skilltester/compare-descriptions";
import { nameStemsOf, readKeyWords } from "@/lib/skilltester/description-terms";
import { measureMatch } from "@/lib/skilltester/match-features";
import type { MatchWeights } from "@/lib/skilltester/match-weights";
import { readCorpusFile } from "./support/corpus";
import { fitLogistic } from "./support/logistic";
import { minePairs, type LabelledPair } from "./support/mined-pairs";

const TARGETS = { near: 0.9, different: 0.2 };
/** The targets allow half as many near pairs to be refused as different ones to be accepted. */
const CLASS_WEIGHTS = { near: 0.6, different: 0.4 };

function fit(pairs: LabelledPair[]): MatchWeights {
  return fitLogistic(
    pairs.map(({ name, tested, current, label }) => {
      const features = measureMatch(nameStemsOf(name), readKeyWords(tested), readKeyWords(current));
      const classSize = pairs.filter((pair) => pair.label === label).length;
      const weight = CLASS_WEIGHTS[label === "near" ? "near" : "different"] / classSize;
      return { features, isPositive: label === "near", weight };
    }),
  );
}

/** Each pair is judged by weights fitted without any pair from either of its repositories. */
function crossValidate(pairs: LabelledPair[]): (pair: LabelledPair) => boolean {
  const reposOf = (pair: LabelledPair): string[] => [...new Set([pair.testedFrom.repo, pair.currentFrom.repo])].sort();
  const folds = new Map<string, MatchWeights>();
  return (pair) => {
    const heldOut = reposOf(pair);
    const weights =
      folds.get(heldOut.join()) ?? fit(pairs.filter((other) => !reposOf(other).some((repo) => heldOut.includes(repo))));
    folds.set(heldOut.join(), weights);
    return isNear(pair, weights);
  };
}

function report(title: string, pairs: LabelledPair[], accepts: (pair: LabelledPair) => boolean): number[] {
  const rates = (["near", "different"] as const).map((label) => {
    const labelled = pairs.filter((pair) => pair.label === label);
    const accepted = labelled.filter(accepts).length;
    const rate = accepted / labelled.length;
    const figure = labelled.length === 0 ? "none" : `${(rate * 100).toFixed(1)}% (${accepted}/${labelled.length})`;
    return { rate, text: `${label} ${figure}`.padEnd(26) };
  });
  console.log(`${title.padEnd(32)}${rates.map(({ text }) => text).join("")}`.trimEnd());
  return rates.map(({ rate }) => rate);
}

const [location, ...repositories] = process.argv.slice(2).filter((word) => word !== "--errors");
const pairs = readCorpusFile<LabelledPair>(location, "description-pairs.jsonl").filter(
  (pair) => pair.label !== "unclear",
);
const crossValidated = crossValidate(pairs);

console.log(`Share accepted, of ${pairs.length} model-labelled pairs\n`);
const [near = 0, different = 1] = report("Cross-validated by repository", pairs, crossValidated);
for (const kind of new Set(pairs.map((pair) => pair.kind))) {
  const ofKind = pairs.filter((pair) => pair.kind === kind);
  report(`  ${kind}`, ofKind, crossValidated);
}
const shipped = (pair: LabelledPair): boolean => compareDescriptions(pair).match !== "different";
report("Shipped weights", pairs, shipped);
if (repositories.length > 0) report("The same, on mined pairs", repositories.flatMap(minePairs), shipped);

const fitted = Object.entries(fit(pairs)).map(([name, weight]) => `${name}: ${weight.toFixed(2)}`);
console.log(`\nWeights fitted on all pairs: { ${fitted.join(", ")} }`);
if (process.argv.includes("--errors")) {
  for (const pair of pairs.filter((pair) => crossValidated(pair) !== (pair.label === "near"))) {
    console.log(`\n${pair.name} (${pair.kind}) is labelled ${pair.label}\n  - ${pair.tested}\n  + ${pair.current}`);
  }
}
if (near < TARGETS.near || different > TARGETS.different) {
  console.error(`Missed the targets: at least ${TARGETS.near * 100}% and at most ${TARGETS.different * 100}%.`);
  process.exitCode = 1;
}
