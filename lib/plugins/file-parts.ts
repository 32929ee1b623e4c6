import { posix } from "node:path";
import { estimateTokens } from "@/lib/checks/tokens";
import type { PackageFile } from "@/lib/model/package";
import type { PluginPart } from "@/lib/model/plugin";
import { decodeText } from "@/lib/skill/decode";
import { fieldText, parseFrontmatter } from "@/lib/skill/frontmatter";
import { isMarkdownPath } from "@/lib/skill/parsed-skill";
import type { PluginFiles } from "./plugin-files";

const NOT_A_PART = /(?:^|\/)readme\.md$/i;

function fieldsOf(text: string): (key: string) => string {
  const frontmatter = parseFrontmatter(text.split("\n"));
  return (key) => fieldText(frontmatter, key);
}

/** The model is always told the name and description of what it may invoke. */
function listedPart(kind: "skill" | "command" | "agent", file: string, text: string): PluginPart {
  const field = fieldsOf(text);
  const { name: stem, dir } = posix.parse(file);
  const name = (kind !== "command" && field("name")) || (kind === "skill" ? posix.basename(dir) : stem);
  const isListed = field("description") !== "" && field("disable-model-invocation") !== "true";
  const tokens = estimateTokens(`${name} ${field("description")} ${field("when_to_use")}`);
  return { kind, name, file, line: 1, ...(isListed && { tokens }) };
}

/** A Cursor rule or an output style is added whole only where it says so; Gemini CLI's context file always is. */
function contextPart(file: string, text: string): PluginPart {
  const field = fieldsOf(text);
  const isOptIn = file.endsWith(".mdc") || /(?:^|\/)(?:rules|(?:output-)?styles)\//.test(file);
  const isAlways = !isOptIn || field("alwaysApply") === "true" || field("force-for-plugin") === "true";
  return {
    kind: "context",
    name: posix.basename(file),
    file,
    line: 1,
    ...(isAlways && { tokens: estimateTokens(text) }),
  };
}

/** The parts that are a file each. */
export function fileParts({ filesOf, textOf }: PluginFiles, skillHeads: PackageFile[]): PluginPart[] {
  const pages = (kind: "command" | "agent" | "context"): string[] =>
    filesOf(kind).filter(
      (file) => (isMarkdownPath(file) || (kind === "command" && file.endsWith(".toml"))) && !NOT_A_PART.test(file),
    );
  const plain = (kind: "binary" | "workflow" | "settings", pattern: RegExp): PluginPart[] =>
    filesOf(kind)
      .filter((file) => pattern.test(file))
      .map((file) => ({ kind, name: posix.basename(file), file, line: 1 }));
  return [
    ...plain("binary", /^bin\/[^/.][^/]*$/),
    ...plain("workflow", /\.m?js$/),
    ...plain("settings", /\.toml$/),
    ...pages("context").map((file) => contextPart(file, textOf(file))),
    ...pages("command").map((file) => listedPart("command", file, textOf(file))),
    ...pages("agent").map((file) => listedPart("agent", file, textOf(file))),
    ...skillHeads.map(({ path, bytes }) => listedPart("skill", path, decodeText(bytes).text)),
  ];
}
