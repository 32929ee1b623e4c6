import type { RuleEntry, RuleEntryExample } from "@/components/rules/rule-catalogue";
import type { ExampleSkill } from "@/lib/checks/integrity/rule";
import { INTEGRITY_RULES } from "@/lib/checks/integrity/rules";
import { capitalise } from "@/lib/model/words";
import { SECURITY_RULES } from "@/lib/security/rules";

export const SECURITY_ENTRIES = SECURITY_RULES.map((rule): RuleEntry => {
  const isMild = rule.kind === "capability" || rule.severity === "low";
  const tone = isMild ? "neutral" : rule.severity === "high" ? "error" : "warning";
  return { ...rule, tags: [{ label: capitalise(rule.severity), tone }, { label: capitalise(rule.kind) }] };
});

function exampleOf({ "SKILL.md": text = "", ...alongside }: ExampleSkill): RuleEntryExample {
  return { file: "SKILL.md", text, alongside };
}

export const INTEGRITY_ENTRIES = INTEGRITY_RULES.map(({ examples, severity, ...rule }): RuleEntry => ({
  ...rule,
  tags: [{ label: capitalise(severity), tone: severity }],
  examples: { flags: examples.flags.map(exampleOf), allows: examples.allows.map(exampleOf) },
}));
