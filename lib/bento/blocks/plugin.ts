import { ANSWER_WORDS, type AnswerLevel } from "@/lib/model/answer-levels";
import type { Location } from "@/lib/model/finding";
import type { Plugin, PluginPart } from "@/lib/model/plugin";
import { capitalise, count, listOf, roughly } from "@/lib/model/words";
import { ANSWER_TONES } from "../importance";
import { makeBlock } from "../make-block";
import type { Chip, Fold, Item, Panel } from "../panels";
import type { Block, Level } from "../schema";
import { capabilityPanels } from "./capabilities";
import { unreadItems } from "./coverage";
import { itemPanels } from "./findings";
import { findingsByWeight, securityFolds, securityItems } from "./security";
import { LIST_LIMIT, overflowPanels } from "./shared";

const NOUNS: Record<PluginPart["kind"], [one: string, many?: string]> = {
  skill: ["skill"],
  hook: ["hook"],
  "mcp-server": ["MCP server"],
  "lsp-server": ["language server"],
  monitor: ["monitor"],
  command: ["command"],
  agent: ["agent"],
  binary: ["program"],
  app: ["app"],
  workflow: ["workflow"],
  settings: ["settings file"],
  context: ["context file"],
};

const LEVELS: Record<AnswerLevel, Level> = { avoid: "critical", review: "notable", faulty: "notable", clear: "normal" };

/** Its files are not a report's files. With its name in front, none can be taken for a skill's file of the same path. */
function withOwnPaths(plugin: Plugin): Plugin {
  const moved = <Placed extends Location>(placed: Placed): Placed => ({
    ...placed,
    file: `${plugin.name}/${placed.file}`,
  });
  const { findings, capabilities } = plugin.security;
  return {
    ...plugin,
    parts: plugin.parts.map(moved),
    security: {
      ...plugin.security,
      findings: findings.map(moved),
      capabilities: capabilities.map((capability) => ({ ...capability, locations: capability.locations.map(moved) })),
    },
  };
}

function inventoryOf({ parts }: Plugin): string {
  const counts = Object.entries(NOUNS).flatMap(([kind, nouns]) => {
    const found = parts.filter((part) => part.kind === kind).length;
    return found > 0 ? [count(found, ...nouns)] : [];
  });
  const tokens = parts.reduce((sum, part) => sum + (part.tokens ?? 0), 0);
  return [
    counts.length > 0 && `It installs ${listOf(counts)}.`,
    tokens > 0 && `That adds about ${count(roughly(tokens), "token")} to every conversation.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function unaskedItem({ kind, name, when, runs, file, line }: PluginPart): Item {
  return {
    title: `${capitalise(NOUNS[kind][0])} “${name}” runs ${when}`,
    tone: "highlight",
    citations: [{ file, line, quote: runs }],
  };
}

function serverPanels({ parts }: Plugin): Panel[] {
  const chips = parts
    .filter(({ kind, when }) => (kind === "mcp-server" || kind === "lsp-server") && when === undefined)
    .map(({ name, runs }): Chip => ({ text: runs ? `${name}: ${runs}` : name }));
  return chips.length > 0 ? [{ kind: "chips", title: "Servers it connects to", chips }] : [];
}

function partFolds({ parts }: Plugin): Fold[] {
  if (parts.length === 0) return [];
  const rows = parts
    .slice(0, LIST_LIMIT)
    .map(({ kind, name, file, line, tokens }): Chip[] => [
      { text: capitalise(NOUNS[kind][0]) },
      { text: name },
      { text: `${file}:${line}` },
      { text: tokens ? count(tokens, "token") : "" },
    ]);
  const columns = ["Kind", "Name", "Defined at", "In every conversation"];
  const panels: Panel[] = [{ kind: "table", title: "Parts", columns, rows }, ...overflowPanels(parts.length, "part")];
  return [{ summary: "Everything that it installs", panels }];
}

/** A plugin as one thing: its answer, its findings, what runs unasked, and what it adds to every conversation. */
export function pluginBlock(installed: Plugin, id = "plugin"): Block {
  const plugin = withOwnPaths(installed);
  const { name, answer, parts, security } = plugin;
  const { failing, review, warning, note } = findingsByWeight(security);
  const unasked = parts.filter(({ when }) => when !== undefined);
  const objections = [...securityItems([...failing, ...review]), ...unreadItems(security.coverage.files)];
  const running = unasked.length === 0 ? "nothing runs" : count(unasked.length, "part runs", "parts run");
  return makeBlock({
    id,
    type: answer.level === "clear" ? "insight" : "issue",
    level: LEVELS[answer.level],
    why: "A plugin is installed as a whole",
    tone: ANSWER_TONES[answer.level],
    icon: "plug",
    label: `Plugin ${name}`,
    status: security.status,
    headline: `${ANSWER_WORDS[answer.level]} · ${running} unasked`,
    detail: inventoryOf(plugin),
    panels: [
      ...itemPanels(unasked.slice(0, LIST_LIMIT).map(unaskedItem), 3),
      ...serverPanels(plugin),
      ...capabilityPanels(security.capabilities, ["host"]),
      ...itemPanels(objections, failing.length > 0 ? 6 : 1),
    ],
    folds: [...securityFolds(warning, "lesser warning"), ...securityFolds(note, "minor note"), ...partFolds(plugin)],
  });
}
