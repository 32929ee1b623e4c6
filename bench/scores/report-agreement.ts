import { READING_DEPTHS } from "@/lib/checks/content/language";
import { LETTERS } from "@/lib/model/labels";
import { DIMENSIONS, letterFor } from "@/lib/scoring/rubrics";
import { MEASURES, pairsFor, type HeldOut } from "./cross-validate";
import { recordOf, rounded } from "./fit";
import { mean, meanError, spearman, type Pair } from "../support/statistics";

export function agreementOf(pairs: Pair[]): Record<string, number> {
  return { Spearman: rounded(spearman(pairs), 3), "mean error": rounded(meanError(pairs), 2) };
}

export function reportAgreement(heldOut: HeldOut[]): void {
  const repositories = new Set(heldOut.map(({ example }) => example.repo)).size;
  console.log(
    `${heldOut.length} model-labelled skills; each of ${repositories} repositories is scored by a fit to the others`,
  );
  const maxima = { grade: 120, quality: 60, ...Object.fromEntries(DIMENSIONS.map(({ id, max }) => [id, max])) };
  console.table(
    recordOf(MEASURES, (measure) => ({
      "out of": maxima[measure as "grade"],
      ...agreementOf(pairsFor(measure, heldOut)),
    })),
  );

  console.log("The grade, when only so much of the language is read");
  console.table(recordOf(READING_DEPTHS, (depth) => agreementOf(pairsFor("grade", heldOut, depth))));

  console.log("The grade by labelled letter");
  const grades = pairsFor("grade", heldOut);
  const rows = LETTERS.flatMap((letter) => {
    const pairs = grades.filter(([, label]) => letterFor(label) === letter);
    const bias = rounded(mean(pairs.map(([estimate, label]) => estimate - label)), 1);
    return pairs.length > 0 ? [[letter, { skills: pairs.length, "estimate minus label": bias }]] : [];
  });
  console.table(Object.fromEntries(rows));
}
