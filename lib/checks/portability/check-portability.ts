import type { PortabilityFinding } from "@/lib/model/gates";
import { evidenceAt } from "@/lib/skill/evidence";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import { fieldFaults } from "./field-faults";
import { fileFaults } from "./file-faults";
import { syntaxFaults } from "./syntax-faults";
import { undecodableFiles } from "./undecodable-files";

/** A frontmatter of thousands of keys must not become a report of thousands of warnings. */
const MAX_PER_RULE = 20;

/** Empty when every client would load the skill as it is written. */
export function checkPortability(skill: ParsedSkill): PortabilityFinding[] {
  const frontmatterFaults = skill.frontmatter.problem ? [] : [...syntaxFaults(skill), ...fieldFaults(skill)];
  const counts = new Map<string, number>();
  const findings = [...fileFaults(skill), ...frontmatterFaults]
    .filter(({ rule }) => {
      const count = (counts.get(rule) ?? 0) + 1;
      counts.set(rule, count);
      return count <= MAX_PER_RULE;
    })
    .map((fault) => ({ ...fault, ...evidenceAt(skill.main, fault.line) }))
    .sort((left, right) => left.line - right.line);
  return [...findings, ...undecodableFiles(skill)];
}
