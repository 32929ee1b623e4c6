import type { Evaluation } from "@/lib/model/evaluation";
import { makeBlock } from "../make-block";
import type { Item } from "../panels";
import type { Block } from "../schema";
import { count, listOf, signed } from "../words";
import { cite } from "./shared";

/** Failed gates and security findings have blocks of their own, and are not told twice. */
export function criticalIssueBlocks({ advice, gates, security }: Evaluation): Block[] {
  const told = new Set(
    [...gates.results.flatMap(({ failures }) => failures), ...security.findings].map(({ title }) => title),
  );
  const items = advice.critical
    .filter(({ title }) => !told.has(title))
    .map(({ title, detail, evidence }): Item => ({
      title,
      text: detail,
      tone: "error",
      citations: evidence.map(cite),
    }));
  if (items.length === 0) return [];
  return [
    makeBlock({
      id: "critical-issues",
      type: "issue",
      level: "notable",
      why: "These come before any other fix",
      tone: "error",
      icon: "siren",
      label: "For the author",
      headline: `${count(items.length, "critical issue")} to settle first`,
      panels: [{ kind: "items", items }],
    }),
  ];
}

export function failurePatternBlocks({ content: { failurePatterns } }: Evaluation): Block[] {
  if (failurePatterns.length === 0) return [];
  const items = failurePatterns.map(({ label, message, fix, evidence }): Item => ({
    title: label,
    text: message,
    tone: "warning",
    citations: evidence.map(cite),
    fix,
  }));
  return [
    makeBlock({
      id: "failure-patterns",
      type: "issue",
      level: "notable",
      why: `Shows ${listOf(failurePatterns.map(({ label }) => label))}`,
      tone: "warning",
      icon: "bug",
      label: "For the author",
      status: "estimated",
      headline: `Falls into ${count(items.length, "common trap")}`,
      panels: [{ kind: "items", items, shown: 2 }],
    }),
  ];
}

export function fixBlocks({ advice: { fixes } }: Evaluation): Block[] {
  const common = { id: "fixes", icon: "wrench", label: "For the author", status: "estimated" } as const;
  if (fixes.length === 0) {
    const headline = "No fix to suggest";
    return [makeBlock({ ...common, type: "strength", level: "minor", why: headline, tone: "success", headline })];
  }
  const items = fixes.map(({ title, detail, gain, evidence }): Item => ({
    title,
    text: detail,
    ...(gain > 0 && { tag: `${signed(gain)} ${gain === 1 ? "point" : "points"}` }),
    tone: "success",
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
      detail: "Ranked by the points that each would add to the craft grade.",
      panels: [{ kind: "items", items, numbered: true }],
    }),
  ];
}
