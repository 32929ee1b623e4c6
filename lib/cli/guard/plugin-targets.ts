import { readdirSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { attempt } from "@/lib/sources/disk/read-folder";
import { readRecord, type Computer } from "@/lib/sources/installed/computer";
import { claudePluginsFolder } from "@/lib/sources/installed/plugin-records";
import { catalogFileOf } from "@/lib/sources/marketplace-copy";
import { splitAt } from "@/lib/sources/parse/segments";
import { writeCommand } from "./shell-script";
import type { Target } from "./target";

const text = z.string().optional().catch(undefined);
const recordSchema = z.object({
  installLocation: text,
  source: z.object({ repo: text, url: text, ref: text }).optional().catch(undefined),
});
const namesSchema = z.object({ plugins: z.array(z.object({ name: text }).catch({})) });

interface AddedMarketplace {
  name: string;
  location: string;
  /** Where Claude Code refreshes it from. A marketplace that is a folder on this disk has none. */
  source?: string;
}

function addedMarketplaces(computer: Computer): AddedMarketplace[] {
  const plugins = claudePluginsFolder(computer);
  const copies = path.join(plugins, "marketplaces");
  const records = readRecord(path.join(plugins, "known_marketplaces.json"), z.record(z.string(), recordSchema)) ?? {};
  const names = new Set([...Object.keys(records), ...(attempt(() => readdirSync(copies)) ?? [])]);
  return [...names].map((name) => {
    const { installLocation = path.join(copies, name), source } = records[name] ?? {};
    const address = source?.repo ?? source?.url;
    return { name, location: installLocation, source: address && source?.ref ? `${address}#${source.ref}` : address };
  });
}

/**
 * `claude plugin install NAME[@MARKETPLACE]`, for a marketplace that was added earlier. With the marketplace named,
 * Claude Code refreshes its copy first and falls back on it, so either may be installed. Without, it reads the copies.
 */
export function addedPluginTargets(id: string, computer: Computer): Target[] {
  const [plugin, wanted] = splitAt(id, "@");
  return addedMarketplaces(computer).flatMap(({ name, location, source }): Target[] => {
    if (wanted !== undefined && name !== wanted) return [];
    const catalog = readRecord(catalogFileOf(location), namesSchema);
    const hasCopy = catalog?.plugins.some((entry) => entry.name === plugin) ?? false;
    const copy: Target[] = hasCopy ? [{ kind: "marketplace", copy: { location, plugins: [plugin], source } }] : [];
    if (wanted === undefined || source === undefined) return copy;
    const text = writeCommand(["claude", "plugin", "install", plugin, "--marketplace", source]);
    return [{ kind: "command", text, hasCopy }, ...copy];
  });
}
