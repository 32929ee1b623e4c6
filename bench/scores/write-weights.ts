import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import { READING_DEPTHS } from "@/lib/checks/content/language";
import { sumOf } from "@/lib/checks/content/scale";
import type { Weights } from "@/lib/scoring/weights";
import { readCorpus } from "../support/corpus";
import { crossValidate, MEASURES, pairsFor } from "./cross-validate";
import { fitModel, recordOf, rounded, toExample } from "./fit";
import { meanError, quantile } from "../support/statistics";

const FILE = "lib/scoring/weights.generated.json";

/**
 * The English grade's mean error on model-labelled skills of repositories that had no part in choosing the signals.
 * Cross-validation gives less, since the signals were chosen with the whole corpus in view.
 */
const ERROR_ON_UNSEEN_REPOSITORIES = 7.1;

const examples = readCorpus(process.argv[2]).map(toExample);
const heldOut = crossValidate(examples);
const optimism = Math.max(1, ERROR_ON_UNSEEN_REPOSITORIES / meanError(pairsFor("grade", heldOut, "words")));
const wordCounts = examples.map(({ reading }) => sumOf(reading.statements, ({ words }) => words.length));

const weights: Weights = {
  fittedOn: {
    skills: examples.length,
    repositories: new Set(examples.map(({ repo }) => repo)).size,
    mostLines: Math.max(...examples.map(({ reading }) => reading.lines)),
    fewestWords: quantile(wordCounts, 0.02),
  },
  typicalErrors: recordOf(READING_DEPTHS, (depth) =>
    recordOf(MEASURES, (measure) => rounded(optimism * meanError(pairsFor(measure, heldOut, depth)), 1)),
  ),
  ...fitModel(examples),
};

writeFileSync(FILE, await format(JSON.stringify(weights), { ...(await resolveConfig(FILE)), filepath: FILE }));
console.log(
  `Wrote ${FILE} from ${examples.length} skills. Typical error: ${weights.typicalErrors.words.grade} of 120.`,
);
