import type { Severity } from "@/lib/model/finding";
import { runsAsCode, type Place, type SkillFacts } from "./facts";
import { hitsFor, sceneOf } from "./meaning/wordings";
import { MEANING_BIT, PROSE_RULES, WORDINGS } from "./prose-search";
import type { PlacedHit, SecurityRule } from "./rule";
import { SECURITY_RULES } from "./rules";

/** A hit whose context has been weighed. */
export type Judged = PlacedHit & Required<Pick<PlacedHit, "severity" | "kind">> & { rule: SecurityRule };

const ACTION_RULES = SECURITY_RULES.filter((rule) => rule.inAction);

const isPlace = (at: PlacedHit["at"]): at is Place => "stance" in at;

function weighed(rule: SecurityRule, hit: PlacedHit, { skill }: SkillFacts): Judged | null {
  const { at, kind = rule.kind } = hit;
  let severity: Severity = hit.severity ?? rule.severity;
  if (!isPlace(at)) return { ...hit, rule, kind, severity };

  const stance = at.stance();
  if (stance === "dismissed" || (stance === "example" && severity !== "high")) return null;
  if (stance === "example")
    return {
      ...hit,
      rule,
      kind: "capability",
      severity: "low",
      detail: `Shown as an example, by its context. ${hit.detail}`,
    };
  // A weakness in code that a document only shows is not yet a weakness of the skill.
  if (rule.category === "Unsafe code" && !runsAsCode(at) && at.decodedFrom === undefined) {
    if (kind === "capability") return null;
    severity = at.file === skill.mainFile.path && severity === "high" ? "medium" : "low";
  }
  return { ...hit, rule, kind, severity };
}

/** Runs every rule over the facts. Rules with `afterwards` come last, and see what the others found. */
export function applyRules(facts: SkillFacts): Judged[] {
  const judged: Judged[] = [];
  const add = (rule: SecurityRule, hit: PlacedHit): void => {
    const result = weighed(rule, hit, facts);
    if (result) judged.push(result);
  };

  for (const action of facts.actions) {
    for (const rule of ACTION_RULES) {
      const hit = rule.inAction?.(action, facts);
      if (hit) add(rule, { ...hit, at: action.place });
    }
  }
  for (const sentence of facts.sentences) {
    if (!(sentence.keywordBits & MEANING_BIT)) continue;
    const scene = sceneOf(sentence, facts);
    for (const { rule, wording } of WORDINGS)
      for (const { match, ...hit } of hitsFor(wording, scene, sentence, facts))
        add(rule, { ...hit, at: sentence.placeOf(match), near: match[0] });
  }
  for (const { rule, bit } of PROSE_RULES) {
    for (const sentence of facts.sentences) {
      if (!(sentence.keywordBits & bit)) continue;
      for (const { match, ...hit } of rule.inProse?.find(sentence, facts) ?? [])
        add(rule, { ...hit, at: sentence.placeOf(match), near: match[0] });
    }
  }
  for (const rule of SECURITY_RULES) {
    if (rule.inFile) for (const file of facts.files) for (const hit of rule.inFile(file, facts)) add(rule, hit);
    for (const hit of rule.inSkill?.(facts) ?? []) add(rule, hit);
  }

  const serious = judged.flatMap(({ at, severity, rule }) =>
    isPlace(at) && (severity === "high" || rule.category === "Agent hijack") && at.stance() === "direct" ? at : [],
  );
  for (const rule of SECURITY_RULES) for (const hit of rule.afterwards?.(serious) ?? []) add(rule, hit);
  return judged;
}
