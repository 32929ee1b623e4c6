import type { Evaluation } from "@/lib/model/evaluation";
import { failsSkill, isCapabilityNote } from "@/lib/model/fails-skill";
import type { Security, SecurityFinding } from "@/lib/model/security";
import { capitalise, count } from "@/lib/model/words";
import type { BlockDraft } from "../make-block";
import type { Fact, Fold, Item, Tone } from "../panels";
import type { Block } from "../schema";
import { findingFolds, findingsBlock, groupByRule, itemPanels } from "./findings";
import { cite } from "./shared";

type Weight = "failing" | "review" | "warning" | "note";

const TONES: Record<Weight, Tone> = { failing: "error", review: "warning", warning: "warning", note: "neutral" };

function weightOf(finding: SecurityFinding): Weight {
  if (failsSkill(finding)) return "failing";
  if (finding.review) return "review";
  return finding.severity === "low" ? "note" : "warning";
}

function tagOf(finding: SecurityFinding): string {
  // Only a high finding has the proof that the word "against" needs.
  if (failsSkill(finding)) return finding.kind === "hostile" ? "High · works against you" : "High · unsafe";
  return finding.review ? "Read first" : capitalise(finding.severity);
}

export function securityItems(findings: readonly SecurityFinding[]): Item[] {
  return groupByRule(findings, (finding) => ({ tone: TONES[weightOf(finding)], tag: tagOf(finding) }));
}

export function findingsByWeight({ findings }: Pick<Security, "findings">): Record<Weight, SecurityFinding[]> {
  const weighing = (weight: Weight): SecurityFinding[] =>
    findings.filter((finding) => !isCapabilityNote(finding) && weightOf(finding) === weight);
  return {
    failing: weighing("failing"),
    review: weighing("review"),
    warning: weighing("warning"),
    note: weighing("note"),
  };
}

export function securityFolds(findings: SecurityFinding[], noun: string): Fold[] {
  return findingFolds(securityItems(findings), findings.length, noun);
}

function isComplete({ status }: Security): boolean {
  return status === "measured" || status === "model-judged";
}

export function securityGlance({ security }: Evaluation): Fact {
  const { failing, review, warning, note } = findingsByWeight(security);
  const fact = { label: "Security scan", href: "#security-assessment" };
  if (failing.length > 0) return { ...fact, value: `${failing.length} serious`, tone: "error" };
  if (!isComplete(security)) return { ...fact, value: "Incomplete", tone: "warning" };
  if (review.length > 0) return { ...fact, value: `${review.length} to read`, tone: "warning" };
  if (warning.length > 0) return { ...fact, value: count(warning.length, "warning"), tone: "warning" };
  if (note.length > 0) return { ...fact, value: count(note.length, "minor note"), tone: "highlight" };
  return { ...fact, value: "Nothing found", tone: "success" };
}

function outcomeOf(security: Security): Omit<BlockDraft, "id" | "label" | "status"> {
  const { failing, review, warning, note } = findingsByWeight(security);
  const files = count(security.coverage.scanned, "file");
  const alert = { type: "issue", icon: "shield-alert", tone: "warning" } as const;
  const notes = securityFolds(note, "minor note");
  const lesser = [...securityFolds(warning, "lesser warning"), ...notes];
  if (failing.length > 0) {
    return {
      ...alert,
      level: "critical",
      why: "A high finding fails the skill",
      tone: "error",
      headline: count(failing.length, "serious security finding"),
      citations: failing.map(cite),
      action: failing.some(({ kind }) => kind === "hostile")
        ? "Do not install it until every one is removed."
        : "Read these lines before you install it.",
      panels: itemPanels(securityItems([...failing, ...review]), 6),
      folds: lesser,
    };
  }
  const toRead = { ...alert, level: "notable", panels: itemPanels(securityItems(review), 2), folds: lesser } as const;
  if (!isComplete(security)) {
    return {
      ...toRead,
      why: "The scan did not finish",
      headline: "The scan is incomplete",
      action: "Inspect what it could not read, or ask the author for the source.",
    };
  }
  if (review.length > 0) {
    const headline = `${count(review.length, "finding")} to read before you install`;
    return { ...toRead, why: "These set the answer", headline };
  }
  if (warning.length > 0) {
    return {
      ...alert,
      level: "normal",
      why: "Medium findings, which do not change the answer",
      headline: `${count(warning.length, "warning")}, and nothing serious`,
      panels: itemPanels(securityItems(warning), 1),
      folds: notes,
    };
  }
  return {
    type: note.length > 0 ? "insight" : "strength",
    icon: "shield-check",
    level: "minor",
    why: "No high or medium finding",
    tone: "success",
    headline: note.length > 0 ? `Nothing serious found in ${files}` : `Nothing found in ${files}`,
    folds: notes,
  };
}

export function securityBlock({ security }: Evaluation): Block {
  return findingsBlock({
    ...outcomeOf(security),
    id: "security-assessment",
    label: "Security",
    status: security.status,
  });
}
