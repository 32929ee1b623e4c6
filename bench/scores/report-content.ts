import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { estimateTokens } from "@/lib/checks/tokens";
import { failurePatternSchema } from "@/lib/model/quality";
import { assessQuality } from "@/lib/scoring/assess-quality";
import { WEIGHTS } from "@/lib/scoring/weights";
import type { HeldOut } from "./cross-validate";
import { rounded } from "./fit";
import { mean, meanError, quantile, spearman, type Pair } from "../support/statistics";

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** What the report says beside the points. These are written rules, developed on this same corpus. */
export function reportContent(heldOut: HeldOut[]): void {
  const results = heldOut.map(({ example: { reading, labels }, model }) => ({
    labels,
    ...assessQuality(reading.skill, { pointers: false, citationFolder: "" }, { ...WEIGHTS, ...model }).content,
  }));

  console.log("\nShare of the text by kind of knowledge, in percent");
  const shares = (["expert", "activation", "redundant"] as const).map((type, index) => {
    const pairs = results.map(({ ratio, labels }): Pair => [ratio[type], labels.ear[index] ?? 0]);
    const bias = mean(pairs.map(([estimate, label]) => estimate - label));
    return [
      type,
      { Spearman: rounded(spearman(pairs), 2), "mean error": rounded(meanError(pairs), 1), bias: rounded(bias, 1) },
    ];
  });
  console.table(Object.fromEntries(shares));

  console.log("Failure patterns");
  const failures = failurePatternSchema.shape.id.options.map((id) => {
    const found = results.filter(({ failurePatterns }) => failurePatterns.some((pattern) => pattern.id === id));
    const labelled = results.filter(({ labels }) => labels.failures.includes(id));
    return [
      id,
      { labelled: labelled.length, found: found.length, both: found.filter((each) => labelled.includes(each)).length },
    ];
  });
  console.table(Object.fromEntries(failures));

  console.log(
    `Design pattern agrees for ${percent(mean(results.map(({ pattern, labels }) => Number(pattern.id === labels.pattern))))}.`,
  );

  const errors = heldOut.map(({ example }) => {
    const { text } = example.reading.skill.mainFile;
    return Math.abs(estimateTokens(text) / countTokens(text, { disallowedSpecial: new Set() }) - 1);
  });
  console.log(
    `Token estimates are off o200k's count by ${percent(mean(errors))} on average, ${percent(quantile(errors, 1))} at most.`,
  );
}
