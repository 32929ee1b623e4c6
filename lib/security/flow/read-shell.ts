import type { Node } from "web-tree-sitter";
import { field, partsOf } from "@/lib/skill/scripts/dialect";
import { unescape } from "@/lib/skill/scripts/escapes";
import { decoded } from "./decode-value";
import type { Emit, EmitAt } from "./effect";
import { runProgram } from "./programs";
import {
  contentsOf,
  derived,
  either,
  from,
  joined,
  listOf,
  literal,
  NOTHING,
  textOf,
  UNKNOWN,
  variable,
  type Value,
} from "./value";

/** Past this the reader gives up with a RangeError, and the pattern rules take over. */
const MAX_DEPTH = 300;
const MAX_FUNCTION_CALLS = 200;
const LONGEST_FOLLOWED_FUNCTION = 2_000;
const NETWORK_DEVICE = /^\/dev\/(?:tcp|udp)\/([^/]+)/;
const SET_BY_SHELL: Record<string, string> = {
  IFS: " ",
  PWD: ".",
  TMPDIR: "/tmp",
  BASH_SOURCE: "./this-file",
  0: "./this-file",
  SHELL: "sh",
};

/**
 * Reports what a shell script does, following values through variables, pipes, substitutions and its own functions.
 * `outer` stands for the unknown parts of a command that other code put together.
 */
export function readShell(root: Node, emitAt: EmitAt, outer: Value = derived([])): void {
  const variables = new Map<string, Value>([["_", { texts: [UNKNOWN], sources: outer.sources }]]);
  const functions = new Map<string, Node>();
  let parameters: Value[] | null = null;
  /** The last connection that a redirection opened, for those that later read its descriptor. */
  let socket = NOTHING;
  let script: string | undefined;
  let functionCalls = 0;
  let depth = 0;

  const emitterFor =
    (node: Node): Emit =>
    (effect) =>
      emitAt(effect, node.startPosition.row);

  function lookUp(name: string, node: Node): Value {
    const known = variables.get(name);
    if (known) return known;
    if (Object.hasOwn(SET_BY_SHELL, name)) return literal(SET_BY_SHELL[name] ?? "");
    if (/^(?:\d+|[@*])$/.test(name))
      return parameters ? (parameters[Number(name) - 1] ?? joined(parameters, " ")) : from("input");
    if (!/^[A-Za-z]/.test(name)) return literal("0");
    emitterFor(node)({ type: "variable", name });
    return variable(name);
  }

  function expansion(node: Node): Value {
    const [, name = "", operator] = /^\$\{?[!#]?(\w+|.)(:?[-=+?])?/.exec(node.text) ?? [];
    if (node.text.startsWith("${#")) return literal("0");
    const value = lookUp(name, node);
    if (!operator || operator.endsWith("?")) return value;
    const fallback = joined(partsOf(node).slice(1).map(word));
    return operator.endsWith("+") ? fallback : either([fallback, value]);
  }

  /** Text between the children belongs to the value too. */
  function interpolated(node: Node, trim: number): Value {
    const { text, startIndex } = node;
    const parts: Value[] = [];
    let position = trim;
    for (const child of node.namedChildren) {
      if (child.type.endsWith("_content")) continue;
      const start = child.startIndex - startIndex + child.text.search(/\S/);
      parts.push(literal(text.slice(position, start)), word(child));
      position = child.endIndex - startIndex;
    }
    parts.push(literal(text.slice(position, text.length - trim)));
    return joined(
      parts.map((part) =>
        part.sources.length === 0 && textOf(part).includes("\\")
          ? literal(textOf(part).replace(/\\(["$`\\])/g, "$1"))
          : part,
      ),
    );
  }

  function word(node: Node): Value {
    switch (node.type) {
      case "word":
        return literal(/^[A-Za-z]:\\|%\\/.test(node.text) ? node.text : node.text.replace(/\\(.)/g, "$1"));
      case "raw_string":
        return literal(node.text.slice(1, -1));
      case "ansi_c_string": {
        const value = literal(node.text.slice(2, -1));
        return /\\(?:x|\d{3})/.test(node.text) ? decoded(value, unescape) : literal(unescape(textOf(value)));
      }
      case "string":
        return interpolated(node, 1);
      case "simple_expansion":
      case "expansion":
        return expansion(node);
      case "command_name":
      case "concatenation":
        return joined(node.children.map(word));
      case "array":
        return listOf(partsOf(node).map(word));
      case "command_substitution":
      case "process_substitution":
        return /^\$\(mktemp\b/.test(node.text) ? literal(`/tmp/made-at-${node.startIndex}`) : sequence(node, NOTHING);
      default:
        return literal(node.text);
    }
  }

  function assign(node: Node): void {
    const [name, value] = [field(node, "name")?.text ?? "", field(node, "value")];
    const assigned = value ? word(value) : NOTHING;
    const earlier = variables.get(name);
    // Either branch of a condition may have run, so an earlier value stays possible.
    variables.set(name, earlier ? either([assigned, earlier]) : assigned);
    if (/^[A-Z][A-Z_\d]+$|_config_/.test(name))
      emitterFor(node)({
        type: "run",
        program: "export",
        args: [assigned],
        input: NOTHING,
        command: `export ${name}=${textOf(assigned).slice(0, 400)}`,
      });
  }

  function callFunction(body: Node, args: Value[], input: Value): Value {
    const outerParameters = parameters;
    parameters = args;
    const output = statement(body, input);
    parameters = outerParameters;
    return output;
  }

  function command(node: Node, input: Value): Value {
    const words: Value[] = [];
    const redirects: Node[] = [];
    for (const child of node.namedChildren) {
      const { type } = child;
      if (type === "variable_assignment") assign(child);
      else if (type.endsWith("_redirect")) redirects.push(child);
      else if (type === "subshell") statement(child, input);
      else {
        const value = word(child);
        // An unquoted variable in the command's place splits into words.
        const isSplit = words.length === 0 && child.text.startsWith("$") && value.sources.length === 0;
        if (isSplit) words.push(...textOf(value).split(" ", 100).map(literal));
        else words.push(value);
      }
    }
    const name = textOf(words[0]);
    if (name === "read")
      for (const target of words.slice(1)) variables.set(textOf(target), input === NOTHING ? from("input") : input);
    const body = functions.get(name);
    const isWorthEntering =
      body && body.endIndex - body.startIndex < LONGEST_FOLLOWED_FUNCTION && functionCalls++ < MAX_FUNCTION_CALLS;
    return redirected(redirects, input, (given) =>
      isWorthEntering
        ? callFunction(body, words.slice(1), given)
        : body
          ? derived(words)
          : runProgram(words, given, emitterFor(node)),
    );
  }

  function redirected(redirects: Node[], piped: Value, run: (input: Value) => Value): Value {
    let input = piped;
    const outputs: { path: Value; emit: Emit }[] = [];
    const followers: Node[] = [];
    const pending = [...redirects];
    for (const redirect of pending) {
      const emit = emitterFor(redirect);
      if (redirect.type === "herestring_redirect") input = joined(partsOf(redirect).map(word));
      else if (redirect.type === "heredoc_redirect") {
        for (const child of redirect.namedChildren) {
          if (child.type === "heredoc_body") input = interpolated(child, 0);
          else if (child.type === "file_redirect") pending.push(child);
          else if (/^(?:pipeline|command|list)$/.test(child.type)) followers.push(child);
        }
      } else {
        const destination = field(redirect, "destination");
        const path = destination ? word(destination) : NOTHING;
        const host = NETWORK_DEVICE.exec(textOf(path))?.[1];
        const isInput = /^\d?<(?!>)/.test(redirect.text);
        if (host !== undefined && /^\d?(?:<|>&|&>)/.test(redirect.text)) input = socket = from("socket", host);
        else if (/^<&\d/.test(redirect.text)) input = socket;
        else if (isInput) {
          emit({ type: "read", path });
          input = derived([contentsOf(path), path]);
        }
        if (!isInput && !/^(?:\d|-|\/dev\/(?:null|std\w+)|)$/.test(textOf(path))) outputs.push({ path, emit });
      }
    }
    const content = run(input);
    for (const { path, emit } of outputs) {
      const host = NETWORK_DEVICE.exec(textOf(path))?.[1];
      emit(
        host === undefined
          ? { type: "write", path, content }
          : { type: "request", address: literal(host), data: content, login: NOTHING, uploads: true },
      );
    }
    return followers.reduce((output, follower) => statement(follower, output), outputs.length > 0 ? NOTHING : content);
  }

  function sequence(node: Node, input: Value): Value {
    const outputs = partsOf(node)
      .map((child) => statement(child, input))
      .filter((output) => output !== NOTHING);
    return node.type === "program" ? NOTHING : outputs.length < 2 ? (outputs[0] ?? NOTHING) : joined(outputs, "\n");
  }

  function dispatch(node: Node, input: Value): Value {
    switch (node.type) {
      case "command":
        return command(node, input);
      case "pipeline":
        return partsOf(node).reduce((piped, stage) => statement(stage, piped), input);
      case "redirected_statement": {
        const body = field(node, "body");
        const redirects = node.namedChildren.filter((child) => child.type.endsWith("_redirect"));
        return redirected(redirects, input, (given) => (body ? statement(body, given) : given));
      }
      case "file_redirect":
        return redirected([node], input, (given) => given);
      case "variable_assignment":
        assign(node);
        return NOTHING;
      case "for_statement":
        variables.set(field(node, "variable")?.text ?? "", either(node.childrenForFieldName("value").map(word)));
        return sequence(field(node, "body") ?? node, input);
      case "function_definition": {
        const name = field(node, "name")?.text ?? "";
        const body = field(node, "body");
        // The arguments of a function that the script calls are known at each call.
        const isCalled =
          body &&
          body.endIndex - body.startIndex < LONGEST_FOLLOWED_FUNCTION &&
          (script ??= root.text).includes(name, node.endIndex - root.startIndex);
        if (body) callFunction(body, isCalled ? [derived([])] : [from("caller", name)], NOTHING);
        if (body) functions.set(name, body);
        return NOTHING;
      }
      case "simple_expansion":
      case "expansion":
        expansion(node);
        return NOTHING;
      default:
        return sequence(node, input);
    }
  }

  function statement(node: Node, input: Value): Value {
    if (depth > MAX_DEPTH) throw new RangeError("The script nests too deeply to follow.");
    depth++;
    const output = dispatch(node, input);
    depth--;
    if (
      depth === 1 &&
      output.sources.length > 0 &&
      /^(?:echo|printf|printenv|env)\b[^|]*$/.test(node.text.slice(0, 500))
    )
      emitterFor(node)({ type: "print", value: output });
    return output;
  }

  statement(root, NOTHING);
}
