// npm run fit:standing -- [<corpus folder>]
// Scores the public skills and writes how many have each total. Run it after any change to the scorer.
import { writeFileSync } from "node:fs";
import { checkGates } from "@/lib/checks/gates/check-gates";
import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { assessQuality } from "@/lib/scoring/assess-quality";
import type { Distribution } from "@/lib/scoring/standing";
import { parseSkill } from "@/lib/skill/parse-skill";
import { readSkillSet } from "../support/corpus";
import { quantile } from "../support/statistics";

const FILE = "lib/scoring/standing.generated.json";

const seen = new Set<string>();
const scored = readSkillSet(process.argv[2], "public-skills.jsonl").flatMap(({ repo, content }) => {
  const skill = parseSkill(content);
  // A skill that fails a gate has no Evaluator score, and a copy would count twice.
  if (!checkGates(skill, false).passed || seen.has(skill.mainFile.text)) return [];
  seen.add(skill.mainFile.text);
  const { quality, grade } = assessQuality(skill, DEFAULT_OPTIONS);
  return { repo, quality: quality.total, grade: grade.total };
});

const countsOf = (rubric: "quality" | "grade", max: number): number[] =>
  Array.from({ length: max + 1 }, (_, total) => scored.filter((skill) => skill[rubric] === total).length);
const distribution: Distribution = {
  skills: scored.length,
  repositories: new Set(scored.map(({ repo }) => repo)).size,
  quality: countsOf("quality", 60),
  grade: countsOf("grade", 120),
};
writeFileSync(FILE, `${JSON.stringify(distribution)}\n`);

console.log(`Wrote ${FILE} from ${distribution.skills} skills of ${distribution.repositories} repositories.`);
for (const rubric of ["quality", "grade"] as const) {
  const totals = scored.map((skill) => skill[rubric]);
  const marks = [0.1, 0.25, 0.5, 0.75, 0.9].map((share) => `${share * 100}%: ${quantile(totals, share)}`);
  console.log(`${rubric}  ${marks.join("  ")}`);
}
