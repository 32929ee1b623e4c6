import { hash } from "node:crypto";
import type { Plugin, PluginPart } from "@/lib/model/plugin";
import { PLUGIN_MANIFESTS } from "@/lib/model/plugin-layout";
import type { PluginPackage } from "@/lib/model/plugin-package";
import { answerOf } from "@/lib/scoring/answer";
import { maskSecrets } from "@/lib/security/mask";
import { clip } from "@/lib/skill/evidence";
import type { SyntaxTrees } from "@/lib/skill/scripts/syntax-trees";
import { configuredParts, type ConfiguredPart } from "./configured-parts";
import { fileParts } from "./file-parts";
import { pluginFilesOf } from "./plugin-files";
import { scanPlugin } from "./scan-plugin";

const NAME_CHARACTERS = 200;
const COMMAND_CHARACTERS = 500;
const MAX_PARTS = 1_000;

/** Of a catalog only the parts that it declares count, since it is refreshed whether or not the plugin is. */
function contentHashOf({ files, absent, entry }: PluginPackage, parts: ConfiguredPart[]): string {
  const declared = parts
    .filter(({ file }) => file === entry?.file)
    .map(({ kind, name, when, runs, commands }) => [kind, name, when, runs, commands.map(({ command }) => command)]);
  const hashes = files.map(({ path, bytes }) => [path, hash("sha256", bytes)]);
  return hash("sha256", JSON.stringify([hashes, absent, declared]));
}

function shown({ kind, name, file, line, runs, when, tokens }: PluginPart): PluginPart {
  return {
    kind,
    name: clip(name, NAME_CHARACTERS),
    file,
    line,
    ...(runs !== undefined && { runs: clip(maskSecrets(runs), COMMAND_CHARACTERS) }),
    ...(when !== undefined && { when: clip(when, NAME_CHARACTERS) }),
    ...(tokens !== undefined && { tokens }),
  };
}

/** Lists a plugin's parts and scans them. Its answer does not yet count its skills. */
export async function readPlugin(plugin: PluginPackage, trees: SyntaxTrees): Promise<Plugin> {
  const files = pluginFilesOf(plugin);
  const parts = { configured: configuredParts(files), inFiles: fileParts(files, plugin.skillHeads) };
  const security = await scanPlugin(plugin, files, parts, trees);
  const manifest = PLUGIN_MANIFESTS.find(({ path }) => plugin.files.some((file) => file.path === path));
  return {
    name: clip(plugin.name, NAME_CHARACTERS),
    path: plugin.path,
    client: plugin.entry ? "claude-code" : (manifest?.client ?? "claude-code"),
    contentHash: contentHashOf(plugin, parts.configured),
    parts: [...parts.configured, ...parts.inFiles].slice(0, MAX_PARTS).map(shown),
    security,
    answer: answerOf({ security }),
  };
}
