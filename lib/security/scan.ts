import type { Security } from "@/lib/model/security";
import { failsSkill } from "@/lib/model/fails-skill";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { SyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import { applyRules } from "./apply-rules";
import { capabilitiesOf } from "./capabilities";
import { declaredServices } from "./context/declared";
import type { SkillFacts } from "./facts";
import { findingsOf } from "./findings";
import { linkFiles } from "./link-files";
import { maskSecrets } from "./mask";
import { search, searchProse } from "./prose-search";
import { readHooks } from "./readers/configuration";
import { takeInventory } from "./readers/inventory";
import { readFile } from "./readers/read-file";
import type { Reading } from "./readers/reading";

/** Reads every file into facts, lets the rules judge those, and accounts for whatever could not be read. Runs nothing. */
export async function scanSecurity(skill: ParsedSkill, trees: SyntaxTrees): Promise<Security> {
  const { items, links } = await takeInventory(skill);
  const facts: SkillFacts = {
    skill,
    files: items,
    links,
    actions: [],
    sentences: [],
    triggers: [],
    declares: declaredServices(skill),
  };
  const reading: Reading = { facts, trees, search, searchProse, syntaxErrors: [] };

  await readHooks(reading);
  for (const { path, text, coverage } of items) {
    if (text === null) continue;
    try {
      const method = await readFile(reading, path, text);
      if (coverage.scanned) coverage.method = method;
    } catch (error) {
      // One file that overflows the stack must neither end the scan nor pass as read.
      if (!(error instanceof RangeError)) throw error;
      Object.assign(coverage, { scanned: false, reason: "Too deeply nested to read", matters: true });
    }
  }
  linkFiles(facts.actions);

  const findings = findingsOf(applyRules(facts), items);
  const files = items.map(({ coverage }) => coverage).sort((left, right) => (left.path < right.path ? -1 : 1));
  const isComplete = files.every(({ matters }) => !matters);
  return {
    status: isComplete ? "measured" : "incomplete",
    passed: isComplete && !findings.some(failsSkill),
    findings,
    capabilities: capabilitiesOf(facts),
    coverage: { total: files.length, scanned: files.filter(({ scanned }) => scanned).length, files },
    syntaxErrors: reading.syntaxErrors.map((error) => ({ ...error, quote: maskSecrets(error.quote) })),
  };
}
