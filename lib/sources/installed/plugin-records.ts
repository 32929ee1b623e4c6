import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import * as z from "zod";
import { attempt } from "../disk/read-folder";
import { shellCommand } from "../install-command";
import { CLAUDE_CODE, GEMINI_CLI } from "./agents";
import { folderFrom, fromHome, readRecord, type Computer } from "./computer";
import { versionOf, type InstallRecord } from "./install-record";
import type { SkillRoot } from "./skill-roots";

/** The folder of one installed plugin or extension. It has no agents while it is switched off. */
export interface PluginRoot extends SkillRoot {
  /** For one whose manifest gives none. */
  name: string;
  record?: InstallRecord;
  /** The local copy of its marketplace, whose catalog can declare hooks and servers for it. */
  marketplaceFolder?: string;
}

const text = z.string().optional().catch(undefined);
const installSchema = z.object({ installPath: z.string(), scope: text, version: text, gitCommitSha: text });
type Install = z.infer<typeof installSchema>;
/** The first version of the file has one install for each plugin, and the second a list. */
const installedSchema = z.object({ plugins: z.record(z.string(), z.union([installSchema, z.array(installSchema)])) });
const marketplacesSchema = z.record(
  z.string(),
  z.object({
    installLocation: text,
    source: z.object({ repo: text, url: text, ref: text }).optional().catch(undefined),
  }),
);
type Marketplace = z.infer<typeof marketplacesSchema>[string]["source"];
const settingsSchema = z.object({ enabledPlugins: z.record(z.string(), z.unknown()) });
const extensionSchema = z.object({ source: z.string(), type: text, ref: text, releaseTag: text });

export function claudeFolder(computer: Computer): string {
  return folderFrom(computer, "CLAUDE_CONFIG_DIR", ".claude");
}

export function claudePluginsFolder(computer: Computer): string {
  const variable = "CLAUDE_CODE_PLUGIN_CACHE_DIR";
  return computer.env?.[variable] ? folderFrom(computer, variable, "") : path.join(claudeFolder(computer), "plugins");
}

function extensionsFolder({ home }: Computer): string {
  return path.join(home, ".gemini/extensions");
}

/** Where the plugins are, whether or not any is installed. */
export function pluginStores(computer: Computer): string[] {
  return [path.join(claudePluginsFolder(computer), "cache"), extensionsFolder(computer)];
}

function foldersIn(folder: string): string[] {
  const children = attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
  return children.filter((child) => !child.isFile()).map(({ name }) => path.join(folder, name));
}

function claudeRecord(id: string, install: Install, marketplace: Marketplace): InstallRecord {
  const source = marketplace?.repo ?? marketplace?.url;
  const add = source && shellCommand(marketplace?.ref ? `${source}#${marketplace.ref}` : source);
  const scope = install.scope && install.scope !== "user" ? ["--scope", install.scope] : [];
  return {
    installer: "claude-code",
    source,
    version: versionOf(install.version, install.gitCommitSha),
    update: add && shellCommand(id) && `claude plugin marketplace add ${add}\nclaude plugin install ${id}`,
    remove: shellCommand("claude", "plugin", "uninstall", id, ...scope),
  };
}

/** The cache keeps replaced versions for two weeks, so its folders are the fallback and the list is the truth. */
function claudePlugins(computer: Computer): PluginRoot[] {
  const plugins = claudePluginsFolder(computer);
  const rootAt = (folder: string, name: string): PluginRoot => {
    const shownAs = fromHome(computer, folder);
    return { folder, shownAs, scope: "plugin", agents: [CLAUDE_CODE], name };
  };
  const installed = readRecord(path.join(plugins, "installed_plugins.json"), installedSchema)?.plugins;
  if (installed === undefined) {
    return foldersIn(path.join(plugins, "cache"))
      .flatMap(foldersIn)
      .flatMap((plugin) => {
        const versions = existsSync(path.join(plugin, ".claude-plugin")) ? [plugin] : foldersIn(plugin);
        return versions.map((version) => rootAt(version, path.basename(plugin)));
      });
  }
  const marketplaces = readRecord(path.join(plugins, "known_marketplaces.json"), marketplacesSchema) ?? {};
  const enabled = readRecord(path.join(claudeFolder(computer), "settings.json"), settingsSchema)?.enabledPlugins ?? {};
  return Object.entries(installed).flatMap(([id, installs]) => {
    const market = id.split("@").at(-1) ?? "";
    const { source, installLocation = path.join("marketplaces", market) } = marketplaces[market] ?? {};
    return [installs].flat().map((install) => ({
      ...rootAt(path.resolve(plugins, install.installPath), id.replace(/@[^@]*$/, "")),
      ...(enabled[id] === false && { agents: [] }),
      record: claudeRecord(id, install, source),
      marketplaceFolder: path.resolve(plugins, installLocation),
    }));
  });
}

function geminiExtensions(computer: Computer): PluginRoot[] {
  return foldersIn(extensionsFolder(computer)).map((folder) => {
    const install = readRecord(path.join(folder, ".gemini-extension-install.json"), extensionSchema);
    const source = install?.type === "local" || install?.type === "link" ? undefined : install?.source;
    const ref = install?.ref ? ["--ref", install.ref] : [];
    const record: InstallRecord = {
      installer: "gemini-cli",
      source,
      version: install?.releaseTag ?? install?.ref,
      update: source && shellCommand("gemini", "extensions", "install", source, ...ref),
      remove: shellCommand("gemini", "extensions", "uninstall", path.basename(folder)),
    };
    const shownAs = fromHome(computer, folder);
    return { folder, shownAs, scope: "plugin", agents: [GEMINI_CLI], name: path.basename(folder), record };
  });
}

export function pluginRoots(computer: Computer): PluginRoot[] {
  const roots = [...claudePlugins(computer), ...geminiExtensions(computer)].filter(({ folder }) => existsSync(folder));
  // A plugin that is installed in two scopes has one folder.
  return [...new Map(roots.map((root) => [root.folder, root])).values()];
}
