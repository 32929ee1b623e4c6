import type { Capability, Security } from "@/lib/model/security";
import type { Evidence, Finding } from "@/lib/model/finding";
import type { Dimension } from "@/lib/model/quality";
import { levelOfShare, toneOfShare } from "../importance";
import type { BlockDraft } from "../make-block";
import type { Citation, Fold, Item, Panel } from "../panels";
import { count, formatNumber } from "@/lib/model/words";

/** A report stays a page however large the skill. The full JSON holds the rest. */
export const LIST_LIMIT = 60;

export function cite({ file, line, quote }: Evidence): Citation {
  return { file, line, quote };
}

export function citationPanels(evidence: readonly Evidence[]): Panel[] {
  return evidence.length > 0 ? [{ kind: "citations", citations: evidence.map(cite) }] : [];
}

export function overflowPanels(total: number, noun: string): Panel[] {
  if (total <= LIST_LIMIT) return [];
  return [{ kind: "text", text: `The full JSON export lists ${count(total - LIST_LIMIT, `more ${noun}`)}.` }];
}

export function findingItem(finding: Finding): Item {
  return {
    title: finding.title,
    rule: finding.rule,
    text: finding.message,
    citations: [cite(finding)],
    fix: finding.fix,
  };
}

export function percentOf(score: number, max: number): number {
  return Math.round((score / max) * 100);
}

export function ratingOf(share: number): string {
  if (share < 0.3) return "very weak";
  if (share < 0.6) return "weak";
  return share < 0.8 ? "good" : "strong";
}

/** What follows from a score alone. */
export function scored(score: number, max: number): Pick<BlockDraft, "type" | "level" | "why" | "tone" | "figure"> {
  const share = Math.min(Math.max(score / max, 0), 1);
  return {
    type: "score",
    level: levelOfShare(share),
    why: `Scores ${percentOf(score, max)}%`,
    tone: toneOfShare(share),
    figure: { value: formatNumber(score), unit: `of ${max}`, share },
  };
}

export function errorNote(typicalError: number | undefined): string {
  if (typicalError === undefined) return "";
  return `Estimated, typically within ${count(typicalError, "point")} of a model's careful reading.`;
}

/** Where a dimension's points came from, and how far off they tend to be. */
export function workingPanels({ contributions = [], typicalError }: Dimension, mainFile: string): Panel[] {
  const panels: Panel[] = [];
  if (contributions.length > 0) {
    const parts = contributions.map(({ label, points, line }) => {
      return { label, points, ...(line !== undefined && { at: { file: mainFile, line } }) };
    });
    panels.push({ kind: "points", title: "Where the points came from", parts });
  }
  if (typicalError !== undefined) panels.push({ kind: "text", text: errorNote(typicalError) });
  return panels;
}

export function dimensionFold(dimension: Dimension, mainFile: string): Fold {
  return {
    summary: dimension.label,
    meter: { value: dimension.score, max: dimension.max },
    panels: [
      { kind: "text", text: dimension.reason },
      ...citationPanels(dimension.evidence),
      ...workingPanels(dimension, mainFile),
    ],
  };
}

/** These names are reserved for documentation, so code that holds one is a sample. */
export function isSampleHost({ kind, value }: Capability): boolean {
  return kind === "host" && /(?:^|\.)example\.(?:com|net|org)$/.test(value);
}

export function contactsAHost({ capabilities }: Security): boolean {
  return capabilities.some((capability) => capability.kind === "host" && !isSampleHost(capability));
}
