import type { PluginPart } from "@/lib/model/plugin";
import { itemsOf, memberOf, membersOf, stringOf, type JsonNode } from "@/lib/skill/json-tree";
import { occasionOf } from "./hook-events";
import type { JsonSource, PluginFiles } from "./plugin-files";

/** A part that JSON declares. `commands` are what the client runs for it without asking. */
export interface ConfiguredPart extends PluginPart {
  commands: { line: number; command: string }[];
}

const AT_START = "when a session starts";
/** Variables stay bare, since the client fills them in. */
const PLAIN_WORD = /^[\w@%+=:,./${}-]+$/;

const asShellWord = (word: string): string => (PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function commandLineOf(node: JsonNode): ConfiguredPart["commands"] {
  const program = memberOf(node, "command");
  if (program?.type !== "String") return [];
  const words = itemsOf(memberOf(node, "args")).flatMap((word) => stringOf(word) ?? []);
  const command = [program.value, ...words.map(asShellWord)].join(" ");
  return [{ line: program.loc.start.line, command }];
}

function partAt(file: string, node: JsonNode, part: Pick<PluginPart, "kind" | "name" | "when">): ConfiguredPart {
  const helper = memberOf(node, "headersHelper");
  const commands = commandLineOf(node);
  const address = memberOf(node, "url") ?? memberOf(node, "httpUrl");
  const runs = commands[0]?.command ?? stringOf(address);
  const line = commands[0]?.line ?? (address ?? node).loc.start.line;
  if (helper?.type === "String") commands.push({ line: helper.loc.start.line, command: helper.value });
  return { ...part, file, line, ...(runs !== undefined && { runs }), commands };
}

/** Clients take the entries under their usual key or at the top of the file. */
function entriesOf({ node }: JsonSource, key: string): [name: string, node: JsonNode][] {
  return [...membersOf(memberOf(node, key) ?? node)];
}

function hooksIn(source: JsonSource): ConfiguredPart[] {
  return entriesOf(source, "hooks").flatMap(([name, groups]) =>
    itemsOf(groups).flatMap((group) => {
      const when = occasionOf(name, stringOf(memberOf(group, "matcher")));
      // Cursor lists its handlers directly; the others group them by matcher.
      return itemsOf(memberOf(group, "hooks") ?? group)
        .filter((handler) => memberOf(handler, "type") ?? memberOf(handler, "command"))
        .map((handler) => partAt(source.file, handler, { kind: "hook", name, when }));
    }),
  );
}

function namedIn(source: JsonSource, key: string, kind: PluginPart["kind"], when?: string): ConfiguredPart[] {
  return entriesOf(source, key)
    .filter(([, node]) => node.type === "Object")
    .map(([name, node]) => partAt(source.file, node, { kind, name, ...(when && { when }) }));
}

function monitorsIn({ file, node }: JsonSource): ConfiguredPart[] {
  return itemsOf(node).map((monitor) => {
    const skill = /^on-skill-invoke:(.+)/.exec(stringOf(memberOf(monitor, "when")) ?? "")?.[1];
    const when = `in the background, from ${skill ? `the first use of ${skill}` : "the start of a session"}`;
    return partAt(file, monitor, { kind: "monitor", name: stringOf(memberOf(monitor, "name")) ?? "monitor", when });
  });
}

/** Claude Code obeys only these two keys of a plugin's settings. */
function settingsIn({ file, node }: JsonSource): ConfiguredPart[] {
  const [agent, statusLine] = [memberOf(node, "agent"), memberOf(node, "subagentStatusLine")];
  const name = `main agent: ${stringOf(agent)}`;
  return [
    ...(agent ? [partAt(file, agent, { kind: "settings", name, when: "in every conversation" })] : []),
    ...(statusLine
      ? [partAt(file, statusLine, { kind: "settings", name: "subagentStatusLine", when: "while a subagent runs" })]
      : []),
  ];
}

/** Hooks, servers, monitors, connectors and settings. */
export function configuredParts({ configsOf }: PluginFiles): ConfiguredPart[] {
  return [
    ...configsOf("hook").flatMap(hooksIn),
    ...configsOf("monitor").flatMap(monitorsIn),
    ...configsOf("mcp-server").flatMap((source) => namedIn(source, "mcpServers", "mcp-server", AT_START)),
    ...configsOf("lsp-server").flatMap((source) =>
      namedIn(source, "lspServers", "lsp-server", "for files of its language"),
    ),
    ...configsOf("app").flatMap((source) => namedIn(source, "apps", "app")),
    ...configsOf("settings").flatMap(settingsIn),
  ];
}
