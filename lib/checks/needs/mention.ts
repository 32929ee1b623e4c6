import type { Evidence } from "@/lib/model/finding";
import type { Need, Requirement } from "@/lib/model/fit";
import type { Capability } from "@/lib/model/security";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { ScriptFacts } from "@/lib/skill/scripts/read-scripts";
import type { SkillOutline } from "./outline";

/** One place that names a requirement. */
export type NeedMention = Omit<Requirement, "evidence"> & { evidence: Evidence };

/** What other checks have read from the skill's scripts. */
export interface ScriptUse {
  scripts: ScriptFacts[];
  capabilities: Capability[];
}

export interface NeedContext extends ScriptUse {
  skill: ParsedSkill;
  outline: SkillOutline;
  needs: Need[];
  /** The files that SKILL.md leads to. */
  reached: ReadonlySet<string>;
  cite(file: string, line: number): Evidence;
}

function isImportedByAFence({ code }: SkillOutline, file: string): boolean {
  const moduleName = /(\w+)\.py$/.exec(file)?.[1];
  if (!moduleName) return false;
  const importLine = new RegExp(`^(?:from|import) (?:\\w+\\.)?${moduleName}\\b`, "m");
  return code.some(({ text, optional }) => !optional && importLine.test(text));
}

/** What a bundled file asks for is required only if the core job runs or imports it, and SKILL.md leads to it. */
export function isCoreScript({ needs, reached, outline }: NeedContext, file: string): boolean {
  if (!reached.has(file) || !outline.scripts.includes(file)) return false;
  return needs.includes("scripts") || (needs.includes("shell") && isImportedByAFence(outline, file));
}
