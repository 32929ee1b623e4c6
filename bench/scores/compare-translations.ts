// npx tsx bench/scores/compare-translations.ts <folder of English skills> <folder of their translations>...
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { readSkill } from "@/lib/checks/content/reading";
import { assessQuality } from "@/lib/scoring/assess-quality";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { parsedSkillOf } from "@/test/support/skills";
import { mean } from "../support/statistics";
import { rounded } from "./fit";

/** A translation whose number of blocks is further off than this was made from another revision. */
const SAME_REVISION = 0.03;

const [originals, ...translations] = process.argv.slice(2);
if (originals === undefined || translations.length === 0) {
  console.error("Name a folder of English skills, then one or more folders of their translations.");
  process.exit(2);
}

function skillAt(folder: string, name: string): ParsedSkill | null {
  const file = path.join(folder, name, "SKILL.md");
  return existsSync(file) ? parsedSkillOf(readFileSync(file, "utf8")) : null;
}

const gradeOf = (skill: ParsedSkill): number =>
  assessQuality(skill, { pointers: false, citationFolder: "" }).grade.total;

const changes = new Map<string, number[]>();
for (const folder of translations) {
  for (const name of readdirSync(folder)) {
    const [original, translation] = [skillAt(originals, name), skillAt(folder, name)];
    if (!original || !translation) continue;
    const language = readSkill(translation).language.name ?? "unknown";
    const isRevised = Math.abs(original.main.blocks.length / translation.main.blocks.length - 1) > SAME_REVISION;
    if (language === "English" || isRevised) continue;
    changes.set(language, [...(changes.get(language) ?? []), gradeOf(translation) - gradeOf(original)]);
  }
}
console.log("Points of 120 that a translation gains on its original");
console.table(
  [...changes].map(([language, points]) => ({
    language,
    pairs: points.length,
    mean: rounded(mean(points), 1),
    least: Math.min(...points),
  })),
);
