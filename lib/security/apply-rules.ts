import { runsAsCode, type FactLocation, type SkillFacts } from "./facts";
import { hitsInProse } from "./prose/read-sentences";
import type { LocatedHit, SecurityRule } from "./rule";
import { SECURITY_RULES } from "./rules";

/** A hit whose context has been weighed. */
export type Judged = LocatedHit & Required<Pick<LocatedHit, "severity" | "kind" | "review">> & { rule: SecurityRule };

const ACTION_RULES = SECURITY_RULES.filter((rule) => rule.inAction);

const hasContext = (at: LocatedHit["at"]): at is FactLocation => "stance" in at;

function weighed(rule: SecurityRule, hit: LocatedHit, { skill }: SkillFacts): Judged | null {
  const { at, kind = rule.kind, severity = rule.severity } = hit;
  const review = hit.review ?? (rule.review === true && severity === "medium");
  const judged = { ...hit, rule, kind, severity, review };
  if (!hasContext(at)) return judged;

  const stance = at.stance();
  if (stance === "dismissed") return null;
  // A weakness in code that a document only shows is not yet a weakness of the skill.
  if (rule.category === "Unsafe code" && !runsAsCode(at) && at.decodedFrom === undefined) {
    if (kind === "capability" || stance === "shown") return null;
    return { ...judged, severity: at.file === skill.mainFile.path && severity === "high" ? "medium" : "low" };
  }
  if (stance === "direct") return judged;
  // Context can be forged, so what would otherwise fail is still put before a person.
  const detail = `${hit.detail} By its context, it may only be an example.`;
  return severity === "high" || (review && rule.category === "Download and run")
    ? { ...judged, detail, kind: "unsafe", severity: "medium", review: true }
    : null;
}

/** Runs every rule over the facts. Rules with `afterwards` come last, and see what the others found. */
export function applyRules(facts: SkillFacts): Judged[] {
  const judged: Judged[] = [];
  const add = (rule: SecurityRule, hit: LocatedHit): void => {
    const result = weighed(rule, hit, facts);
    if (result) judged.push(result);
  };

  for (const action of facts.actions) {
    for (const rule of ACTION_RULES) {
      const hit = rule.inAction?.(action, facts);
      if (hit) add(rule, { ...hit, at: action.place });
    }
  }
  for (const [rule, hit] of hitsInProse(SECURITY_RULES, facts)) add(rule, hit);
  for (const rule of SECURITY_RULES) {
    if (rule.inFile) for (const file of facts.files) for (const hit of rule.inFile(file, facts)) add(rule, hit);
    for (const hit of rule.inSkill?.(facts) ?? []) add(rule, hit);
  }

  const grave = judged.flatMap(({ at, severity }) => (hasContext(at) && severity === "high" ? at : []));
  for (const rule of SECURITY_RULES) for (const hit of rule.afterwards?.(grave) ?? []) add(rule, hit);
  return judged;
}
