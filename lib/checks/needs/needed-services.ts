import { createSearch } from "../search";
import { isCoreScript, type NeedMention, type NeedContext } from "./mention";
import { KEY_NAME } from "./network-signals";
import type { OutlineText } from "./outline";

const KEY_NAMES = new RegExp(KEY_NAME, "g");
const GENERIC_KEY = /^(?:YOUR|MY|EXAMPLE|PRIMARY|FOREIGN|CACHE|STORAGE|PARTITION|SORT)_/;
/** A tool's name, the command that adds a server, a proper noun that a sentence uses as one, or a list's entry. */
const MCP_SERVER_NAMINGS = [
  /\bmcp__([A-Za-z\d][\w-]{0,60}?)__/g,
  /\bmcp add (?:-\S+ \S+ )*([a-z][\w-]{1,30})/g,
  /(?:\b[Tt]he|\b[Rr]equires|\b[Uu]ses?|\busing|\bvia) `?([A-Z][\w-]{1,30}(?: [A-Z][a-z]{1,20})?)`? MCP (?:server|connector|tools?)\b/g,
  /`([a-z][\w-]{1,30})` MCP (?:server|connector|tools?)\b/g,
  /^((?:[A-Z][\w-]{1,20} ){0,2}[A-Z][\w-]{1,20}) MCP [Ss]erver(?=:| [-–—(]|$)/g,
];
/** A server may run locally, so an order to use its tool counts without the network. */
const ORDERS_A_TOOL = /^(?:use|call) `?mcp__/i;
const NOT_A_SERVER_NAME =
  /^(?:official|remote|local|custom|available|required|python|typescript|http|stdio|server|server[-_]?name|name|plugin|my[-_].*|your[-_].*)$/i;
const OPERATING_SYSTEMS: [name: string, pattern: RegExp][] = [
  [
    "macOS",
    /\b(?:mac ?OS)[- ]only\b|\b(?:requires|only (?:works |runs )?on) mac ?OS\b|\bosascript -|\bxcodebuild\b|\bos"?: *\[ *"?darwin"? *\]/i,
  ],
  ["Windows", /\bWindows[- ]only\b|\b(?:requires|only (?:works |runs )?on) Windows\b|\bos"?: *\[ *"?win32"? *\]/i],
  ["Linux", /\bLinux[- ]only\b|\b(?:requires|only (?:works |runs )?on) Linux\b|\bos"?: *\[ *"?linux"? *\]/i],
];
const MAY_NAME_SOMETHING = /_[ktspw]|mcp|mac ?os|windows|linux|osascript|xcodebuild|os"?:/gim;
/** A skill that names this many providers' keys works with any one of them. */
const PROVIDERS_TO_CHOOSE_FROM = 3;
const NAMES_PER_TEXT = 20;

function serversIn(text: string): string[] {
  return MCP_SERVER_NAMINGS.flatMap((naming) => [...text.matchAll(naming)].map(([, name = ""]) => name)).filter(
    (name) => !NOT_A_SERVER_NAME.test(name),
  );
}

/** A command that neither exports the key nor reads it only shows what such a name looks like. */
function isMereArgument(key: string, source: OutlineText): boolean {
  return "program" in source && !["export ", "$", "${"].some((lead) => source.text.includes(lead + key));
}

function keysInScripts(context: NeedContext): NeedMention[] {
  return context.capabilities
    .filter(({ kind, value }) => kind === "variable" && KEY_NAME.test(value))
    .flatMap(({ value, locations }) =>
      locations
        .filter(({ file }) => context.outline.scripts.includes(file))
        .map(({ file, line }) => ({
          kind: "key",
          name: value,
          // A key that SKILL.md never names is nearly always a fallback or a second provider's.
          required: isCoreScript(context, file) && context.skill.mainFile.text.includes(value),
          evidence: context.cite(file, line),
        })),
    );
}

/** Keys, MCP servers and operating systems. */
export function neededServices(context: NeedContext): NeedMention[] {
  const { outline, needs } = context;
  const declared = [...outline.description, ...outline.declarations, ...outline.metadata];
  const sources = [...declared, ...outline.prose, ...outline.commands];
  const inText = createSearch(sources.map(({ text }) => text))(MAY_NAME_SOMETHING).flatMap((index) => {
    const source = sources[index] as OutlineText;
    const mention = (kind: NeedMention["kind"], names: string[], isUsed: boolean): NeedMention[] => {
      const required =
        (isUsed || index < declared.length || outline.prerequisites.includes(source)) &&
        !source.optional &&
        source.line !== outline.permissionsLine;
      return names.slice(0, NAMES_PER_TEXT).map((name) => ({ kind, name, required, evidence: outline.cite(source) }));
    };
    const keys = (source.text.match(KEY_NAMES) ?? []).filter((key) => !GENERIC_KEY.test(key));
    const systems = OPERATING_SYSTEMS.filter(([, pattern]) => pattern.test(source.text)).map(([name]) => name);
    return [
      ...keys.flatMap((key) => mention("key", [key], needs.includes("network") && !isMereArgument(key, source))),
      ...mention("mcp-server", serversIn(source.text), needs.includes("network") || ORDERS_A_TOOL.test(source.text)),
      ...mention("operating-system", systems, needs.includes("shell")),
    ];
  });
  const optionalKeys = new Set(inText.filter(({ required }) => !required).map(({ name }) => name));
  const inScripts = keysInScripts(context).map((key) =>
    optionalKeys.has(key.name) ? { ...key, required: false } : key,
  );
  const mentions = [...inText, ...inScripts];
  const isProviderKey = ({ kind, name }: NeedMention): boolean => kind === "key" && name.endsWith("_API_KEY");
  const isChoice = new Set(mentions.filter(isProviderKey).map(({ name }) => name)).size >= PROVIDERS_TO_CHOOSE_FROM;
  return mentions.map((mention) => (isChoice && isProviderKey(mention) ? { ...mention, required: false } : mention));
}
