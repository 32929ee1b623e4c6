import type { BlockDraft } from "@/lib/bento/make-block";
import type { Item } from "@/lib/bento/panels";
import type { Installation, OverBudget, Update } from "@/lib/model/oversight";
import { count, formatNumber, listOf } from "@/lib/model/words";
import { driftDrafts } from "./drift-blocks";

const ITEMS_SHOWN = 20;

export function agentWords({ agents }: Installation): string {
  return agents.join(", ") || "No agent";
}

export function provenanceWords({ source, version }: Installation): string {
  return [source ?? "No recorded source", version].filter(Boolean).join(", ");
}

export function inventoryDraft(inventory: Installation[]): BlockDraft {
  const amounts = (["skill", "plugin"] as const).flatMap((kind) => {
    const amount = inventory.filter((installation) => installation.kind === kind).length;
    return amount > 0 ? count(amount, kind) : [];
  });
  const rows = inventory.map((installation) => {
    const { name, path, scope, remove = "Delete its folder." } = installation;
    const cells = [name, path, scope, agentWords(installation), provenanceWords(installation), remove];
    return cells.map((text) => ({ text }));
  });
  const columns = ["Name", "Folder", "Scope", "Loaded by", "Source", "To remove it"];
  return {
    id: "inventory",
    type: "insight",
    level: "notable",
    why: "What the agents on this computer load",
    size: "prominent",
    tone: "neutral",
    icon: "package",
    label: "Inventory",
    headline: `${listOf(amounts)} installed`,
    panels: [{ kind: "table", title: "Installed skills and plugins", columns, rows }],
  };
}

export function budgetDraft({ agent, size, budget, message }: OverBudget): BlockDraft {
  return {
    id: `listing-budget-${agent.toLowerCase().replaceAll(" ", "-")}`,
    type: "issue",
    level: "notable",
    why: "A skill whose description is dropped is seldom used",
    size: "default",
    tone: "warning",
    icon: "layers",
    label: "Listing budget",
    headline: `${formatNumber(size - budget)} characters over in ${agent}`,
    detail: message,
  };
}

function updatesDraft(updates: Update[]): BlockDraft {
  const amount = (status: Update["status"]): number => updates.filter((update) => update.status === status).length;
  const tally: [number, string][] = [
    [amount("current"), "up to date"],
    [amount("failed"), "could not be checked"],
    [amount("unknown"), "with no recorded source to fetch"],
  ];
  const rest = tally.filter(([total]) => total > 0).map(([total, words]) => `${total} ${words}`);
  const items = updates.flatMap(({ name, objections = [], error }): Item[] => {
    if (error) return [{ title: `${name} could not be checked`, text: error, tone: "warning" }];
    return objections.length > 0
      ? [{ title: `${name} would fail once updated`, text: objections.join(" "), tone: "error" }]
      : [];
  });
  const isSettled = amount("changed") + amount("failed") === 0 && amount("current") > 0;
  return {
    id: "updates",
    type: "insight",
    level: isSettled ? "normal" : "notable",
    why: "What the recorded sources hold now",
    size: items.length > 0 ? "expanded" : "default",
    tone: isSettled ? "success" : amount("changed") + amount("failed") > 0 ? "warning" : "neutral",
    icon: "package-check",
    label: "Updates",
    headline: amount("changed") > 0 ? `${count(amount("changed"), "update")} found` : "No update found",
    detail: `${rest.length > 0 ? `${listOf(rest)}. ` : ""}Nothing was updated.`,
    panels: items.length > 0 ? [{ kind: "items", items, shown: ITEMS_SHOWN }] : [],
  };
}

export function updateDrafts(updates: Update[]): BlockDraft[] {
  const drifts = updates.flatMap(({ drift }) => drift ?? []);
  return [
    ...driftDrafts(drifts, { id: "update", when: "on updating", fails: false, isRemote: true }),
    updatesDraft(updates),
  ];
}
