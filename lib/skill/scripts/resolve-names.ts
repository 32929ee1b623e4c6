import type { Node } from "web-tree-sitter";
import type { CallExpression, Expression } from "./dialect";
import type { Binding, Outline } from "./outline";

interface NameSources {
  outline: Outline;
  expression(node: Node): Expression;
  /** The node's value, where that is one fixed text. */
  constant(node: Node): string | null;
}

const IMPORTERS =
  /^(?:require|import|__import__|importlib\.import_module|(?:module\.)?createRequire\(\)|process\.mainModule\.require)$/;
const GLOBAL_PREFIX = /^(?:node:|(?:globalThis|global|window|builtins|__builtins__(?:\.__dict__)?|globals\(\))\.)/;
const WILDCARD_EXPORTS: Record<string, RegExp> = {
  os: /^(?:system|popen|environ|getenv|remove|exec[lv]p?e?|dup2)$/,
  subprocess: /^(?:run|call|Popen|check_\w+|getoutput)$/,
  base64: /decode$/,
  socket: /^(?:socket|create_connection)$/,
  requests: /^(?:get|post|put)$/,
};
const MAX_DEPTH = 60;
const MAX_NAME_LENGTH = 160;

function tidy(name: string): string {
  if (name.length > MAX_NAME_LENGTH) return "";
  return name
    .replace(GLOBAL_PREFIX, "")
    .replace(/^fs(?:[./]promises|-extra)/, "fs")
    .replace(/\.default$/, "");
}

/**
 * Gives what a node refers to, whatever it is called locally: `run` after `from subprocess import run` is
 * `subprocess.run`, and `s.post` after `s = requests.Session()` is `requests.Session().post`. Empty for a thing
 * of the file's own making.
 */
export function createNameResolver({ outline, expression, constant }: NameSources): (node: Node) => string {
  const ofVariables = new Map<Binding[], string>();
  let depth = 0;

  function ofBinding(binding: Binding): string {
    if (binding.kind === "import") return binding.module;
    if (binding.kind !== "assignment" || binding.adds) return "";
    const name = nameOf(binding.value);
    return name && binding.property ? `${name}.${binding.property}` : name;
  }

  function ofVariable(name: string, position: number): string {
    const bindings = outline.bindingsOf(name, position);
    if (!bindings) {
      const from = outline.wildcards.find(
        (wildcard) => Object.hasOwn(WILDCARD_EXPORTS, wildcard) && WILDCARD_EXPORTS[wildcard]?.test(name),
      );
      return from ? `${from}.${name}` : name;
    }
    if (!ofVariables.has(bindings)) {
      ofVariables.set(bindings, "");
      for (const binding of bindings) {
        const found = ofBinding(binding);
        if (!found) continue;
        ofVariables.set(bindings, found);
        break;
      }
    }
    return ofVariables.get(bindings) ?? "";
  }

  function ofMember(object: Node, key: Node | string): string {
    const owner = nameOf(object);
    if (!owner) return "";
    const property = typeof key === "string" ? key : constant(key);
    if (owner === "self" || owner === "this") return ofVariable(`${owner}.${property}`, object.startIndex);
    return `${owner}.${property ?? "?"}`;
  }

  function ofCall({ callee, args: [first, second] }: CallExpression): string {
    const name = nameOf(callee);
    if (first && IMPORTERS.test(name)) return constant(first) ?? "";
    if (first && second && name === "getattr") return ofMember(first, second);
    if (first && /^(?:util\.promisify|functools\.partial)$/.test(name)) return nameOf(first);
    return name && `${name}()`;
  }

  function ofExpression(node: Node): string {
    const shape = expression(node);
    if (shape.kind === "name") return ofVariable(shape.name, node.startIndex);
    if (shape.kind === "member") return ofMember(shape.object, shape.key);
    if (shape.kind === "call") return ofCall(shape);
    // Python's `Path(…) / "name"` is still a path.
    const first =
      shape.kind === "either"
        ? shape.options[0]
        : shape.kind === "concatenation" && shape.separator
          ? shape.parts[0]
          : undefined;
    return typeof first === "object" ? nameOf(first) : "";
  }

  function nameOf(node: Node): string {
    if (depth >= MAX_DEPTH) return "";
    depth++;
    const name = tidy(ofExpression(node));
    depth--;
    return name;
  }

  return nameOf;
}
