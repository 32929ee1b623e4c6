/** Each client's manifest, from the plugin's folder. The last is the Agent Plugins standard's, which several read. */
export const PLUGIN_MANIFESTS = [
  { client: "claude-code", path: ".claude-plugin/plugin.json" },
  { client: "codex", path: ".codex-plugin/plugin.json" },
  { client: "cursor", path: ".cursor-plugin/plugin.json" },
  { client: "gemini-cli", path: "gemini-extension.json" },
  { client: "agent-plugins", path: "plugin.json" },
] as const;

export const MARKETPLACE_CATALOG = ".claude-plugin/marketplace.json";

/**
 * Where clients look for each part, and the manifest keys that name more. One folder often serves several clients,
 * so every client's places are read in every plugin.
 */
export const PART_PLACES = [
  { kind: "hook", keys: ["hooks"], paths: ["hooks/hooks.json", "hooks.json"] },
  { kind: "mcp-server", keys: ["mcpServers"], paths: [".mcp.json", "mcp.json"] },
  { kind: "lsp-server", keys: ["lspServers"], paths: [".lsp.json"] },
  { kind: "monitor", keys: ["monitors"], paths: ["monitors/monitors.json"] },
  { kind: "app", keys: ["apps"], paths: [".app.json"] },
  { kind: "settings", keys: ["settings"], paths: ["settings.json", "policies"] },
  { kind: "command", keys: ["commands"], paths: ["commands"] },
  { kind: "agent", keys: ["agents"], paths: ["agents"] },
  { kind: "workflow", keys: ["workflows"], paths: ["workflows"] },
  {
    kind: "context",
    keys: ["contextFileName", "rules", "outputStyles"],
    paths: ["GEMINI.md", "rules", "output-styles"],
  },
  { kind: "binary", keys: [], paths: ["bin"] },
] as const;

/** Names that mean something else in a folder without that client's manifest. */
const ONLY_WITH: Record<string, string | undefined> = {
  rules: ".cursor-plugin/plugin.json",
  policies: "gemini-extension.json",
  "GEMINI.md": "gemini-extension.json",
};

/** The default places that count in one plugin. `has` says whether it holds a file. */
export function placesIn(paths: readonly string[], has: (path: string) => boolean): string[] {
  return paths.filter((path) => {
    const manifest = ONLY_WITH[path];
    return manifest === undefined || has(manifest);
  });
}

/** The folder that a manifest or a marketplace's catalog describes; null for any other file. */
export function pluginRootOf(path: string): string | null {
  const marker = [...PLUGIN_MANIFESTS.map((manifest) => manifest.path), MARKETPLACE_CATALOG].find(
    (each) => path === each || path.endsWith(`/${each}`),
  );
  return marker === undefined ? null : path.slice(0, Math.max(path.length - marker.length - 1, 0));
}
