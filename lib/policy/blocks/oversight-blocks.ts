import { makeBlock, type BlockDraft } from "@/lib/bento/make-block";
import type { Block } from "@/lib/bento/schema";
import type { Oversight } from "@/lib/model/oversight";
import { driftDrafts } from "./drift-blocks";
import { budgetDraft, inventoryDraft, updateDrafts } from "./installed-blocks";
import { rulesDrafts } from "./rules-blocks";

function unchangedDraft(lockFile: string): BlockDraft {
  return {
    id: "drift-none",
    type: "strength",
    level: "normal",
    why: "Every hash is the approved one",
    tone: "success",
    icon: "shield-check",
    label: "Approvals",
    headline: "Nothing has changed since approval",
    detail: `What was checked matches ${lockFile}.`,
  };
}

function driftFromDrafts({ drift = [], driftFrom }: Oversight): BlockDraft[] {
  if (driftFrom?.kind !== "lock") return driftDrafts(drift, { id: "drift", when: "since the baseline", fails: false });
  if (drift.length === 0) return [unchangedDraft(driftFrom.name)];
  const advice = `These differ from ${driftFrom.name}. Read them, and record them with \`skillbento approve\`.`;
  return driftDrafts(drift, { id: "drift", when: "since approval", fails: true, advice });
}

/** Lists carry these blocks, so they do without the picture that a critical block usually gets. */
export function listBlock(draft: BlockDraft): Block {
  const { visual_asset: _picture, ...block } = makeBlock(draft);
  return block;
}

/** What has changed or would change. Every format leads with these. */
export function changeBlocks(oversight: Oversight): Block[] {
  return [...driftFromDrafts(oversight), ...(oversight.updates ? updateDrafts(oversight.updates) : [])].map(listBlock);
}

/** How things stand: the rules, the listing budgets and the inventory. */
export function stateBlocks({ rules, listingBudget = [], inventory = [] }: Oversight): Block[] {
  return [
    ...(rules ? rulesDrafts(rules) : []),
    ...listingBudget.map(budgetDraft),
    ...(inventory.length > 0 ? [inventoryDraft(inventory)] : []),
  ].map(listBlock);
}

export function oversightBlocks(oversight: Oversight): Block[] {
  return [...changeBlocks(oversight), ...stateBlocks(oversight)];
}
