import type { Evaluation } from "@/lib/model/evaluation";
import type { Integrity, IntegrityFinding } from "@/lib/model/integrity";
import { capitalise, count } from "@/lib/model/words";
import { type BlockDraft, makeBlock } from "../make-block";
import type { Fact, Item } from "../panels";
import type { Block } from "../schema";
import { findingFolds, findingsBlock, groupByRule, itemPanels } from "./findings";
import { cite, findingItem, LIST_LIMIT } from "./shared";

function bySeverity({ findings }: Integrity): Record<"errors" | "warnings", IntegrityFinding[]> {
  return {
    errors: findings.filter(({ severity }) => severity === "error"),
    warnings: findings.filter(({ severity }) => severity === "warning"),
  };
}

function itemsOf(findings: IntegrityFinding[]): Item[] {
  return groupByRule(findings, ({ severity }) => ({ tone: severity, tag: capitalise(severity) }));
}

export function faultsGlance({ integrity, gates }: Evaluation): Fact {
  const { errors, warnings } = bySeverity(integrity);
  const fact = { label: "Faults", href: "#integrity" };
  const failedGate = gates.results.find(({ status, passed }) => status === "measured" && !passed);
  if (failedGate) return { ...fact, value: "Fails a gate", tone: "error", href: `#gate-${failedGate.id}` };
  if (errors.length > 0) return { ...fact, value: count(errors.length, "error"), tone: "error" };
  if (warnings.length > 0) return { ...fact, value: count(warnings.length, "warning"), tone: "warning" };
  if (integrity.status === "measured") return { ...fact, value: "None found", tone: "success" };
  return { ...fact, value: integrity.status === "incomplete" ? "Part checked" : "Not checked", tone: "neutral" };
}

function outcomeOf(integrity: Integrity): Omit<BlockDraft, "id" | "label" | "status" | "icon"> {
  const { errors, warnings } = bySeverity(integrity);
  if (errors.length > 0) {
    return {
      type: "issue",
      level: "critical",
      why: "An agent that follows the skill will hit these",
      tone: "error",
      headline: `${count(errors.length, "error")} that an agent can hit`,
      detail: integrity.reason,
      citations: errors.map(cite),
      panels: itemPanels(itemsOf(errors), 4),
      folds: findingFolds(itemsOf(warnings), warnings.length, "warning"),
    };
  }
  if (warnings.length > 0) {
    return {
      type: "issue",
      level: "normal",
      why: "An agent may hit these, so they do not change the answer",
      tone: "warning",
      headline: `${count(warnings.length, "warning")}, and no error`,
      detail: integrity.reason,
      panels: itemPanels(itemsOf(warnings), 1),
    };
  }
  if (integrity.status === "measured") {
    return {
      type: "strength",
      level: "minor",
      why: "No error or warning",
      tone: "success",
      headline: "No broken path or script found",
    };
  }
  return {
    type: "insight",
    level: "minor",
    why: "Unknown",
    tone: "neutral",
    headline: integrity.status === "incomplete" ? "Only SKILL.md itself was checked" : "Not checked for broken files",
    detail: integrity.reason ?? "This report is older than that check. Check the skill again to run it.",
  };
}

export function integrityBlock({ integrity }: Evaluation): Block {
  const icon = integrity.findings.length > 0 ? "file-x" : "files";
  return findingsBlock({ ...outcomeOf(integrity), id: "integrity", label: "Faults", icon, status: integrity.status });
}

export function syntaxErrorBlocks({ security: { syntaxErrors } }: Evaluation): Block[] {
  if (syntaxErrors.length === 0) return [];
  return [
    makeBlock({
      id: "broken-scripts",
      type: "issue",
      level: "normal",
      why: "A script that does not parse is unlikely to run",
      tone: "warning",
      icon: "file-x",
      label: "Scripts",
      headline: `${count(syntaxErrors.length, "syntax error")} found`,
      panels: itemPanels(syntaxErrors.slice(0, LIST_LIMIT).map(findingItem), 1),
    }),
  ];
}
