import type { Finding } from "@/lib/model/finding";
import { count, sentencesOf } from "@/lib/model/words";
import { type BlockDraft, makeBlock } from "../make-block";
import type { Citation, Fold, Item, Panel } from "../panels";
import type { Block } from "../schema";
import { cite, LIST_LIMIT } from "./shared";

/** A finding of any check. Its severity is told by the tone and tag of its item. */
export type ShownFinding = Omit<Finding, "severity"> & { authorNote?: string; foundBy?: string };

export function authorNoteWords(note: string): string {
  return `The author says: “${note}”`;
}

/** The item's text is that of the first finding, so a later one adds only the sentences in which it differs. */
function citeInGroup(finding: ShownFinding, first: ShownFinding): Citation {
  const note = [
    ...sentencesOf(finding.message).filter((sentence) => !first.message.includes(sentence)),
    finding.fix !== first.fix && finding.fix,
    finding.foundBy === "model" && "Found by a model.",
    finding.authorNote && authorNoteWords(finding.authorNote),
  ].filter(Boolean);
  return { ...cite(finding), ...(note.length > 0 && { note: note.join(" ") }) };
}

/** One item for each rule and tag, with every line on which it was found. */
export function groupByRule<Found extends ShownFinding>(
  findings: readonly Found[],
  lookOf: (finding: Found) => Pick<Item, "tone" | "tag">,
): Item[] {
  const groups = new Map<string, [Found, ...Found[]]>();
  for (const finding of findings) {
    const key = `${finding.rule} ${lookOf(finding).tag}`;
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return [...groups.values()].map((group) => {
    const [first] = group;
    const { tone, tag } = lookOf(first);
    return {
      title: first.title,
      rule: first.rule,
      ...(first.foundBy !== "model" && { href: `/rules#${encodeURIComponent(first.rule)}` }),
      text: first.message,
      tone,
      tag: group.length > 1 ? `${tag} · ${group.length} times` : tag,
      citations: group.slice(0, LIST_LIMIT).map((finding) => citeInGroup(finding, first)),
      fix: first.fix,
    };
  });
}

export function itemPanels(items: Item[], shown: number): Panel[] {
  return items.length > 0 ? [{ kind: "items", items, shown }] : [];
}

/** `total` counts findings, of which an item may hold several. */
export function findingFolds(items: Item[], total: number, noun: string): Fold[] {
  return total > 0 ? [{ summary: count(total, noun), panels: itemPanels(items, items.length) }] : [];
}

/** Other Bento readers get the lines as `content.evidence`. Ours shows each under its rule, and must not repeat them. */
export function findingsBlock(draft: BlockDraft): Block {
  const block = makeBlock(draft);
  return block.citations ? { ...block, citations: [] } : block;
}
