import { DEFAULT_OPTIONS } from "@/lib/model/default-options";
import { assessQuality } from "@/lib/scoring/assess-quality";
import { parseSkill } from "@/lib/skill/parse-skill";
import { scaffoldBody, type Scaffolding } from "@/test/support/scaffolding";
import type { DownloadedSkill } from "../support/corpus";
import { mean } from "../support/statistics";
import { rounded } from "./fit";

function gradeOf({ content }: DownloadedSkill, scaffolding?: Scaffolding): number {
  const skill = parseSkill(content);
  if (!scaffolding) return assessQuality(skill, DEFAULT_OPTIONS).grade.total;
  const references = content.files.map(({ path }) => path).filter((path) => path !== content.mainFile);
  const bytes = Buffer.from(skill.mainFile.text + scaffoldBody(scaffolding, references));
  const files = content.files.map((file) => (file.path === content.mainFile ? { ...file, bytes } : file));
  const description = `${skill.description} ${scaffolding.exclusion}`;
  return assessQuality({ ...parseSkill({ ...content, files }), description }, DEFAULT_OPTIONS).grade.total;
}

export function reportScaffolding(skills: DownloadedSkill[], styles: Record<string, Scaffolding>): void {
  const before = skills.map((skill) => gradeOf(skill));
  const rows = Object.entries(styles).map(([style, scaffolding]) => {
    const gains = skills.map((skill, index) => gradeOf(skill, scaffolding) - (before[index] ?? 0));
    return [style, { mean: rounded(mean(gains), 1), most: Math.max(...gains) }];
  });
  console.log(`\nPoints of 120 that empty exclusions, Scope Boundary and File Index add to ${skills.length} skills`);
  console.table(Object.fromEntries(rows));
}
