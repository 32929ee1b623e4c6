import type { Security } from "@/lib/model/security";
import { failsSkill } from "@/lib/model/fails-skill";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { SyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import { applyRules } from "./apply-rules";
import { capabilitiesOf } from "./capabilities";
import { servicesOf } from "./context/services";
import type { SkillFacts, Trigger } from "./facts";
import { findingsOf } from "./findings";
import { followSavedFiles } from "./flow/saved-files";
import { maskSecrets } from "./mask";
import { markScriptsStartedUnasked, readHooks, readTrigger } from "./readers/configuration";
import { isInArchive, takeInventory } from "./readers/inventory";
import { readLinkedScripts } from "./readers/modules";
import { readFile } from "./readers/read-file";
import type { ScanState } from "./readers/scan-state";

/** A file inside an archive that a finding points to. A report keeps it, so that the evidence can be read. */
export interface ArchivedText {
  path: string;
  text: string;
}

/** A command that a client starts by itself, such as a plugin's hook or server. */
export type AutomaticCommand = Omit<Trigger, "by">;

/**
 * Reads every file into facts, lets the rules judge those, and accounts for whatever could not be read. Runs nothing.
 * A caller that knows the format of some settings files gives their commands as `automatic`.
 */
export async function scanWithEvidence(
  skill: ParsedSkill,
  trees: SyntaxTrees,
  automatic: AutomaticCommand[] = [],
): Promise<{ security: Security; archivedTexts: ArchivedText[] }> {
  const { items, links } = await takeInventory(skill);
  const facts: SkillFacts = {
    skill,
    files: items,
    links,
    actions: [],
    sentences: [],
    triggers: [],
    services: servicesOf(skill),
  };
  const scan: ScanState = { facts, trees, syntaxErrors: [] };

  await readHooks(scan);
  for (const command of automatic) await readTrigger(scan, { ...command, by: "hook" });
  const linked = await readLinkedScripts(scan);
  for (const { path, text, coverage } of items) {
    if (text === null) continue;
    try {
      const method = await readFile(scan, path, text, linked.get(path));
      if (coverage.scanned) coverage.method = method;
    } catch (error) {
      // One file that overflows the stack must neither end the scan nor pass as read.
      if (!(error instanceof RangeError)) throw error;
      Object.assign(coverage, { scanned: false, reason: "Too deeply nested to read", matters: true });
    }
  }
  followSavedFiles(facts.actions);
  markScriptsStartedUnasked(facts);

  const judged = applyRules(facts);
  const findings = findingsOf(judged, items);
  const files = items.map(({ coverage }) => coverage).sort((left, right) => (left.path < right.path ? -1 : 1));
  const isComplete = files.every(({ matters }) => !matters);
  const security: Security = {
    status: isComplete ? "measured" : "incomplete",
    passed: isComplete && !findings.some(failsSkill),
    findings,
    capabilities: capabilitiesOf(facts, judged),
    coverage: { total: files.length, scanned: files.filter(({ scanned }) => scanned).length, files },
    syntaxErrors: scan.syntaxErrors.map((error) => ({ ...error, quote: maskSecrets(error.quote) })),
  };
  const cited = new Set(findings.map(({ file }) => file));
  const archivedTexts = items.flatMap(({ path, text }) =>
    text !== null && isInArchive(path) && cited.has(path) ? { path, text } : [],
  );
  return { security, archivedTexts };
}

export async function scanSecurity(...input: Parameters<typeof scanWithEvidence>): Promise<Security> {
  return (await scanWithEvidence(...input)).security;
}
