import type { Evaluation } from "@/lib/model/evaluation";
import type { Advice, FailurePattern } from "@/lib/model/quality";
import { makeBlock } from "../make-block";
import type { Item } from "../panels";
import type { Block } from "../schema";
import { count, listOf, signed } from "@/lib/model/words";
import { cite } from "./shared";

/** Failed gates and findings have blocks of their own, and are not told twice. */
function untoldIssues({ advice, gates, security, integrity }: Evaluation): Advice["critical"] {
  const findings = [...gates.results.flatMap(({ failures }) => failures), ...security.findings, ...integrity.findings];
  const told = new Set(findings.map(({ title }) => title));
  return advice.critical.filter(({ title }) => !told.has(title));
}

/** Critical issues, then the common traps. A trap that is also critical is listed once. */
export function problemBlocks(evaluation: Evaluation): Block[] {
  const issues = untoldIssues(evaluation);
  const traps = evaluation.content.failurePatterns;
  const trapIn = (detail: string): FailurePattern | undefined => traps.find(({ message }) => detail.includes(message));
  const otherTraps = traps.filter((trap) => !issues.some(({ detail }) => trapIn(detail) === trap));
  const items = [
    ...issues.map(({ title, detail, evidence }): Item => {
      const trap = trapIn(detail);
      return {
        title,
        text: detail,
        tone: "error",
        tag: trap ? `Critical · ${trap.label}` : "Critical",
        citations: evidence.map(cite),
      };
    }),
    ...otherTraps.map(({ label, message, fix, evidence }): Item => {
      return { title: label, text: message, tone: "warning", citations: evidence.map(cite), fix };
    }),
  ];
  if (items.length === 0) return [];
  const counts = [
    ...(issues.length > 0 ? [count(issues.length, "critical issue")] : []),
    ...(otherTraps.length > 0 ? [count(otherTraps.length, "common trap")] : []),
  ];
  return [
    makeBlock({
      id: "problems",
      type: "issue",
      level: "notable",
      why: "These hold the skill back the most",
      tone: issues.length > 0 ? "error" : "warning",
      icon: "bug",
      label: "Problems",
      status: "estimated",
      headline: listOf(counts),
      panels: [{ kind: "items", items, shown: 2 }],
    }),
  ];
}

export function fixBlocks({ advice: { fixes } }: Evaluation): Block[] {
  const common = { id: "fixes", icon: "wrench", label: "Fixes" } as const;
  if (fixes.length === 0) {
    const headline = "No fix to suggest";
    return [makeBlock({ ...common, type: "strength", level: "minor", why: headline, tone: "success", headline })];
  }
  const items = fixes.map(({ title, detail, kind, gain, evidence }): Item => ({
    title,
    text: detail,
    ...(gain > 0 && { tag: `${signed(gain)} ${gain === 1 ? "point" : "points"}` }),
    ...(kind === "fault" ? { tone: "error", tag: "Fault" } : { tone: "success" }),
    citations: evidence.map(cite),
  }));
  return [
    makeBlock({
      ...common,
      type: "issue",
      level: "notable",
      why: "The author's next steps",
      tone: "highlight",
      headline: "What to fix first",
      detail: fixes.some(({ gain }) => gain > 0)
        ? "Points are what a change would add to the grade, out of 120."
        : undefined,
      panels: [{ kind: "items", items, numbered: true }],
    }),
  ];
}
