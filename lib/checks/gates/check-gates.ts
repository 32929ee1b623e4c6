import type { GateResult, Gates } from "@/lib/model/gates";
import { fieldText } from "@/lib/skill/frontmatter";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { FrontmatterField } from "@/lib/skill/yaml-fields";
import { checkDescription } from "./description-gate";
import { formatFaults } from "./format-gate";
import { findingOf, type Fault } from "./gate-finding";
import { nameFaults } from "./name-gate";

function emptyBodyWarnings({ main, frontmatter }: ParsedSkill): Fault[] {
  if (frontmatter.problem || main.blocks.length > 0) return [];
  return [
    {
      rule: "empty-body",
      line: frontmatter.endLine,
      title: "There are no instructions",
      message: "Nothing follows the frontmatter, so loading the skill tells the agent nothing.",
      fix: "Write the instructions below the closing ---.",
    },
  ];
}

export function checkGates(skill: ParsedSkill, strict: boolean): Gates {
  const { frontmatter } = skill;
  const filled = (key: string): FrontmatterField | undefined =>
    frontmatter.problem || fieldText(frontmatter, key) === "" ? undefined : frontmatter.fields.get(key);
  const resultOf = (id: GateResult["id"], label: string, faults: Fault[] | undefined): GateResult => ({
    id,
    label,
    status: faults ? "measured" : "not-run",
    passed: faults?.length === 0,
    failures: (faults ?? []).map((fault) => findingOf(skill, fault, "high")),
  });

  const nameField = filled("name");
  const descriptionField = filled("description");
  const description = descriptionField && checkDescription(skill.description, descriptionField, strict);
  const results = [
    resultOf("format", "File Format", formatFaults(skill)),
    resultOf("name", "Naming", nameField && nameFaults(skill.name, nameField.line)),
    resultOf("description", "Description", description?.failures),
  ];
  const warnings = [...(description?.warnings ?? []), ...emptyBodyWarnings(skill)];
  return {
    passed: results.every((result) => result.passed),
    results,
    warnings: warnings.map((fault) => findingOf(skill, fault, "low")),
  };
}
