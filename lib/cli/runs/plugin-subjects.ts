import { hash } from "node:crypto";
import type { Engine } from "@/lib/engine/engine";
import type { SkillListing } from "@/lib/model/package";
import type { Plugin } from "@/lib/model/plugin";
import type { RunControl } from "@/lib/model/progress";
import { pluginSubject, type Subject } from "@/lib/policy/subject";

/** A listing's plugins, each with the hashes of its files, so that a change can name the file. */
export async function readPlugins(
  engine: Engine,
  listing: SkillListing,
  control?: RunControl,
): Promise<{ plugin: Plugin; subject: Subject }[]> {
  const read: { plugin: Plugin; subject: Subject }[] = [];
  for (const [index, plugin] of (await engine.evaluatePlugins(listing, control)).entries()) {
    // A plugin that cannot be loaded says so in its own answer.
    const content = await listing.plugins?.[index]?.load().catch(() => undefined);
    const files = Object.fromEntries(content?.files.map(({ path, bytes }) => [path, hash("sha256", bytes)]) ?? []);
    read.push({ plugin, subject: { ...pluginSubject(plugin, listing.origin), files } });
  }
  return read;
}
