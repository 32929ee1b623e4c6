import type { Node } from "web-tree-sitter";
import { field, partsOf } from "./dialect";

/** What a Python script accepts, as its argparse or Click calls declare it. */
export interface CommandLine {
  /** Each option with its choices; null where any value will do. */
  options: Map<string, string[] | null>;
  /** Null where the first word may be anything else. */
  subcommands: string[] | null;
}

interface Call {
  /** What the method is called on; empty for a plain function. */
  receiver: string;
  method: string;
  args: Node[];
  named: Map<string, Node | null>;
}

/** With these, the script takes words that it does not declare. */
const OPEN_ENDED =
  /parse_known|REMAINDER|ignore_unknown_options|prefix_chars|parents ?= ?\[|sys\.argv ?(?:=[^=]|\.(?:pop|remove|insert))/;

function textOf(node: Node | null | undefined): string | null {
  return node?.type === "string" ? (/^["']([^"'\\]*)["']$/.exec(node.text)?.[1] ?? null) : null;
}

function textsOf(node: Node | null | undefined): string[] | null {
  if (!node || !["list", "tuple", "set"].includes(node.type)) return null;
  const texts = partsOf(node).map(textOf);
  return texts.every((text) => text !== null) ? texts : null;
}

function callOf(node: Node): Call {
  const callee = field(node, "function");
  const list = field(node, "arguments");
  const parts = list ? partsOf(list) : [];
  const keywords = parts.filter(({ type }) => type === "keyword_argument");
  return {
    receiver: (callee && field(callee, "object")?.text) ?? "",
    method: ((callee && field(callee, "attribute")) ?? callee)?.text ?? "",
    args: parts.filter(({ type }) => type !== "keyword_argument" && type !== "dictionary_splat"),
    named: new Map(keywords.map((part) => [field(part, "name")?.text ?? "", field(part, "value")])),
  };
}

function subcommandsOf(calls: Call[]): string[] | null {
  const parsers = calls.filter(({ method }) => method === "add_parser");
  const names = parsers.flatMap(({ args, named }) => [
    textOf(args[0]),
    ...(named.has("aliases") ? (textsOf(named.get("aliases")) ?? [null]) : []),
  ]);
  const tops = calls.filter(({ method }) => method === "parse_args");
  const takesOtherWords = calls.some(
    ({ method, receiver, args }) =>
      method === "add_argument" &&
      !textOf(args[0])?.startsWith("-") &&
      calls.some((call) => call.method === "add_subparsers" && call.receiver === receiver),
  );
  return parsers.length > 0 && tops.length > 0 && !takesOtherWords && names.every((name) => name !== null)
    ? names
    : null;
}

/** Whether a parser is handed to a function that the script does not define, which may add options to it. */
function lendsParser(calls: Call[], root: Node): boolean {
  const parsers = new Set(
    calls.filter(({ method }) => /^(?:add_argument|parse_args)$/.test(method)).map(({ receiver }) => receiver),
  );
  const own = new Set(root.descendantsOfType("function_definition").map((node) => field(node, "name")?.text));
  const isBorrowed = root.descendantsOfType("assignment").some((node) => {
    const value = field(node, "right");
    if (!parsers.has(field(node, "left")?.text ?? "") || value?.type !== "call") return false;
    const { method } = callOf(value);
    return !own.has(method) && !/^(?:ArgumentParser|add_\w+)$/.test(method);
  });
  return (
    isBorrowed ||
    calls.some(
      ({ method, args }) =>
        !own.has(method) && args.some(({ type, text }) => type === "identifier" && parsers.has(text)),
    )
  );
}

/** Null where the script has no such parser, or where what it accepts cannot be known without running it. */
export function commandLineOf(root: Node): CommandLine | null {
  if (!/parse_args|click/.test(root.text) || OPEN_ENDED.test(root.text)) return null;
  const calls = root.descendantsOfType("call").map(callOf);
  const isClick = ({ receiver, method }: Call): boolean => receiver === "click" && method === "option";
  if (
    !calls.some((call) => (call.method === "parse_args" && call.receiver !== "") || isClick(call)) ||
    lendsParser(calls, root)
  )
    return null;
  if (!calls.some((call) => /^add_(?:argument|parser)$/.test(call.method) || isClick(call))) return null;
  if (calls.some(({ method }) => method === "add_option" || method === "add_command")) return null;

  const options = new Map<string, string[] | null>([
    ["-h", null],
    ["--help", null],
  ]);
  if (calls.some(({ method }) => method === "version_option")) options.set("--version", null);
  for (const { args, named } of calls.filter((call) => call.method === "add_argument" || isClick(call))) {
    const names = args.map(textOf);
    if (!names.every((name) => name !== null)) return null;
    const choices = named.has("type") && named.get("type")?.text !== "str" ? null : textsOf(named.get("choices"));
    for (const name of names.flatMap((each) => each.split("/")).filter((each) => each.startsWith("-"))) {
      const earlier = options.get(name);
      options.set(name, earlier === null || choices === null ? null : [...new Set([...(earlier ?? []), ...choices])]);
      if (named.get("action")?.text.endsWith("BooleanOptionalAction")) options.set(`--no-${name.slice(2)}`, null);
    }
  }
  // A script may look for an option itself, before its parser sees the line.
  for (const [, name = ""] of root.text.matchAll(/["'](--?[\w-]+)["'] (?:not )?in (?:sys\.)?argv/g))
    options.set(name, null);
  const readsWordsItself = /argv\[1\]/.test(root.text);
  return readsWordsItself ? null : { options, subcommands: subcommandsOf(calls) };
}
