import { pluginBlock } from "@/lib/bento/blocks/plugin";
import type { Block } from "@/lib/bento/schema";
import { printable } from "@/lib/export/printable";
import { blockLines } from "@/lib/export/terminal/blocks";
import type { Screen } from "@/lib/export/terminal/screen";
import type { Installation, Oversight } from "@/lib/model/oversight";
import type { Plugin } from "@/lib/model/plugin";
import { count } from "@/lib/model/words";
import { agentWords, provenanceWords } from "@/lib/policy/blocks/installed-blocks";
import { changeBlocks, oversightBlocks, stateBlocks } from "@/lib/policy/blocks/oversight-blocks";
import { footprintOf } from "@/lib/policy/footprint";
import type { RunResult } from "../gate/result";

export function amountWords(skills: number, plugins: number): string {
  return plugins === 0 ? count(skills, "skill") : `${count(skills, "skill")} and ${count(plugins, "plugin")}`;
}

export function pluginBlocks(plugins: { plugin: Plugin }[]): Block[] {
  return plugins.map(({ plugin }, index) => pluginBlock(plugin, `plugin-${index + 1}`));
}

function installationLines(screen: Screen, installation: Installation): string[] {
  const { kind, name, path, scope, links, remove } = installation;
  const facts = [
    kind === "plugin" ? "a plugin" : `${scope} scope`,
    agentWords(installation),
    provenanceWords(installation),
  ];
  return [
    `  ${screen.bold(printable(name).replace(/^::/, "∷"))}  ${screen.dim(printable(path))}`,
    ...screen.wrap("    ", facts.join(" · ")),
    ...(links.length > 0 ? screen.wrap("    ", `Also linked as ${links.join(", ")}`, screen.dim) : []),
    // Unwrapped, so that it can be copied.
    ...(remove ? [screen.dim(`    Remove: ${printable(remove)}`)] : []),
  ];
}

export function inventoryLines(screen: Screen, { inventory = [] }: Oversight): string[] {
  return screen.section(
    "Inventory",
    inventory.flatMap((installation) => installationLines(screen, installation)),
  );
}

export function linesOfBlocks(screen: Screen, blocks: Block[], isVerbose: boolean): string[] {
  return blocks.flatMap((block) => blockLines(screen, block, isVerbose));
}

export function changeLines(screen: Screen, oversight: Oversight, isVerbose: boolean): string[] {
  return linesOfBlocks(screen, changeBlocks(oversight), isVerbose);
}

/** The inventory is left to `inventoryLines`, since a table that wide fits no terminal. */
export function stateLines(screen: Screen, oversight: Oversight, isVerbose: boolean): string[] {
  return linesOfBlocks(screen, stateBlocks({ ...oversight, inventory: [] }), isVerbose);
}

export async function markdownOfBlocks(blocks: Block[]): Promise<string> {
  const [{ blockNodes }, { stringify }] = await Promise.all([
    import("@/lib/export/markdown-blocks"),
    import("@/lib/export/markdown-nodes"),
  ]);
  return stringify(blocks.flatMap((block) => blockNodes(block, 2)));
}

/** A Markdown report with the team's sections before its first own section. */
export async function withOversightMarkdown(
  report: string,
  oversight: Oversight,
  others: Block[] = [],
): Promise<string> {
  const sections = await markdownOfBlocks([...oversightBlocks(oversight), ...others]);
  const start = report.search(/^## /m);
  if (sections === "") return report;
  return start === -1 ? `${report}\n${sections}` : `${report.slice(0, start)}${sections}\n${report.slice(start)}`;
}

export function withOversightBlocks<Report extends { blocks: Block[] }>(
  report: Report,
  oversight: Oversight,
  others: Block[] = [],
): Report {
  return { ...report, blocks: [...report.blocks, ...oversightBlocks(oversight), ...others] };
}

export async function sarifOf({ rows, outcomes, removals, oversight }: RunResult): Promise<object> {
  const { sarifLog } = await import("@/lib/export/sarif");
  // Without each file's hash, which would make up most of a baseline.
  const subjects = outcomes.map((outcome) => ({
    ...outcome,
    footprint: footprintOf({ ...outcome.subject, files: {} }),
  }));
  const unchecked = rows.flatMap(({ path, name, error }) => (error ? [`${path || name}: ${error.message}`] : []));
  return sarifLog(subjects, { unchecked, loose: removals, oversight });
}
