import { readArguments } from "../parse/arguments";
import { inputError } from "../parse/input-errors";
import { splitAt } from "../parse/segments";
import { parseTarget } from "../parse/target";
import { quoted, type SourceRequest } from "../source";
import { requestFor, required, type CommandSyntax } from "./command";

/** `PLUGIN@NAME` gives a catalog's name, not its address, so only these resolve without a `marketplace add`. */
const KNOWN_MARKETPLACES = new Map([
  ["claude-plugins-official", "anthropics/claude-plugins-official"],
  ["claude-community", "anthropics/claude-plugins-community"],
  ["claude-code-plugins", "anthropics/claude-code"],
  ["anthropic-agent-skills", "anthropics/skills"],
  ["skillmd", "https://skillmd.com/.claude-plugin/marketplace.json"],
]);

function marketplaceAt(target: string): SourceRequest {
  const request = requestFor("plugin", parseTarget(target, { at: "ref", inCommand: true }));
  const { host, url } = request.source;
  if (host !== "well-known" && host !== "url") return request;
  return { ...request, source: { host: "marketplace", url: request.downloadUrl ?? url } };
}

export const marketplaceCommand: CommandSyntax = {
  opening: /^(?:claude )?plugins? market(?:place)? add /,
  parse(words) {
    const { positional } = readArguments(words, { single: ["--scope"], greedy: ["--sparse"] });
    return marketplaceAt(required(positional[0]));
  },
};

export const PLUGIN_INSTALL = /^(?:claude )?plugins? (?:install|i) /;

/** `id` is `PLUGIN[@NAME]`. `marketplace` is the source that `--marketplace` gives. */
export function readPluginArguments(words: string[]): { id: string; marketplace?: string } {
  const { positional, flags } = readArguments(words, {
    single: ["--scope", "--marketplace", "--config"],
    aliases: { "-s": "--scope" },
  });
  return { id: required(positional[0]), marketplace: flags.get("--marketplace")?.at(-1) };
}

/** `added` is the marketplace that the same paste adds, if it adds one. */
export function parsePluginInstall(words: string[], added: SourceRequest | undefined): SourceRequest {
  const { id, marketplace: given } = readPluginArguments(words);
  const [plugin, marketplace] = splitAt(id, "@");
  const known = KNOWN_MARKETPLACES.get(marketplace ?? "");
  const request = given ? marketplaceAt(required(given)) : (added ?? (known ? marketplaceAt(known) : undefined));
  if (request) return { ...request, plugins: [plugin], marketplaceNames: marketplace ? [marketplace] : [] };
  throw inputError(
    "unknown-marketplace",
    `The command does not say where the marketplace of ${quoted(plugin)} is. ` +
      `Paste its "/plugin marketplace add …" line as well, or the repository's link.`,
  );
}
