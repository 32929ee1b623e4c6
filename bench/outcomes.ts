// npm run bench:outcomes -- [<corpus folder>] [--write]
// How closely the scores track the gain that publishers measured with and without their skills.
import { writeFileSync } from "node:fs";
import { inspect, parseArgs } from "node:util";
import { assessQuality } from "@/lib/scoring/assess-quality";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { parseSkill } from "@/lib/skill/parse-skill";
import { recordOf, rounded } from "./scores/fit";
import { readSkillSet } from "./support/corpus";
import { spearman, spearmanWithin, type Pair } from "./support/statistics";

const FILE = new URL("../lib/model/outcomes.generated.ts", import.meta.url);
const PREDICTORS = ["grade", "quality", "tokens"] as const;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { write: { type: "boolean" } } });
const skills = readSkillSet<{ source: string; gain: number }>(positionals[0], "outcomes.jsonl").map(
  ({ source, gain, content }) => {
    const assessed = assessQuality(parseSkill(content), DEFAULT_OPTIONS);
    const { grade, quality } = assessed;
    return { source, gain, grade: grade.total, quality: quality.total, tokens: assessed.content.tokens.onLoad };
  },
);
const sources = [...new Set(skills.map(({ source }) => source))];
const pairsOf = (source: string, predictor: (typeof PREDICTORS)[number]): Pair[] =>
  skills.filter((skill) => skill.source === source).map((skill) => [skill[predictor], skill.gain]);

// Each source has its own unit, so skills are ranked within their source.
const overall = {
  skills: skills.length,
  ...recordOf(PREDICTORS, (predictor) => rounded(spearmanWithin(sources.map((each) => pairsOf(each, predictor))), 2)),
};
console.log("Spearman's correlation with the gain that the publisher measured");
console.table({
  ...recordOf(sources, (source) => ({
    skills: pairsOf(source, "grade").length,
    ...recordOf(PREDICTORS, (predictor) => rounded(spearman(pairsOf(source, predictor)), 2)),
  })),
  all: overall,
});

if (values.write) {
  writeFileSync(
    FILE,
    `// Written by \`npm run bench:outcomes -- --write\`. Do not edit.

/**
 * How closely the grade, the Evaluator's score and a mere count of tokens track the gain that publishers measured with
 * and without their skills, as Spearman's correlation.
 */
export const OUTCOMES = ${inspect(overall)};
`,
  );
}
