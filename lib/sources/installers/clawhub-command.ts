import { readArguments } from "../parse/arguments";
import { inputError, invalidSourceError } from "../parse/input-errors";
import { checkedUrl, isClawhubHost } from "../parse/link";
import { registryPackage } from "../parse/registry-links";
import { splitAt } from "../parse/segments";
import { parseTarget } from "../parse/target";
import { requestFor, required, type CommandSyntax } from "./command";

/** The origin of a registry other than ClawHub itself. As in the installer, the last of a repeated flag counts. */
function otherRegistry(flags: Map<string, string[]>): string | undefined {
  const registry = flags.get("--registry")?.at(-1);
  const named = registry ?? flags.get("--site")?.at(-1);
  if (named === undefined) return undefined;
  const url = checkedUrl(required(named));
  if (isClawhubHost(url.host)) return undefined;
  if (registry) return url.origin;
  const message = "With --site, that site chooses the registry. Give the registry's own address with --registry.";
  throw inputError("unsupported-source", message);
}

export const clawhubCommand: CommandSyntax = {
  opening: /^(?:clawd?hub(?: --(?:workdir|dir|site|registry) \S+| --\S+)*|openclaw skills) install /,
  parse(words, openingWords) {
    const globalFlags = openingWords[1]?.startsWith("-") ? openingWords.slice(1, -1) : [];
    const { positional, flags } = readArguments([...globalFlags, ...words], {
      single: ["--version", "--workdir", "--dir", "--registry", "--site", "--agent", "--as"],
    });
    const target = required(positional[0]);
    if (/^git:(?!\/\/)/.test(target)) {
      return requestFor("openclaw", parseTarget(target.slice("git:".length), { at: "ref", inCommand: true }));
    }
    if (/:|^[./~]/.test(target)) return requestFor("clawhub", parseTarget(target, { at: "skill", inCommand: false }));

    const [name, version = flags.get("--version")?.at(-1)] = splitAt(target.replace(/^@/, ""), "@");
    const segments = name.split("/");
    if (segments.length > 2) throw invalidSourceError(target, "a ClawHub name such as @owner/slug");
    const { source } = registryPackage("clawhub", { owner: segments.at(-2), slug: segments.at(-1), version });
    return requestFor("clawhub", { source: { ...source, url: otherRegistry(flags) } });
  },
};
