import type { Node } from "web-tree-sitter";
import { field, type Declaration, type Dialect } from "./dialect";

export interface Scope {
  parent: Scope | null;
  /** The function's node; null for the file itself. */
  node: Node | null;
  name: string | null;
  end: number;
  variables: Map<string, Binding[]>;
  parameters: string[];
  results: Node[];
}

export type Binding =
  | Extract<Declaration, { kind: "import" | "assignment" }>
  | { kind: "parameter"; of: Scope; index: number; fallback: Node | null }
  | { kind: "function"; scope: Scope };

export interface CallSite {
  node: Node;
  callee: Node;
  /** The callee's last word: `run` in `subprocess.run(…)`. Empty when it is computed. */
  word: string;
  isBare: boolean;
}

/** Where every name in a file gets its values, and every call. Order of execution is ignored. */
export interface Outline {
  calls: CallSite[];
  /** Modules imported with `*`. */
  wildcards: string[];
  bindingsOf(name: string, position: number): Binding[] | undefined;
  functionAt(node: Node): Scope | undefined;
}

/** Methods that put their arguments into the object that they are called on. */
const COLLECTING = new Set([
  "append",
  "extend",
  "push",
  "add",
  "update",
  "insert",
  "set",
  "write",
  "writestr",
  "attach",
]);
const MAX_SCOPE_DEPTH = 100;

function newScope(parent: Scope | null, node: Node | null, name: string | null): Scope {
  return { parent, node, name, end: node?.endIndex ?? Infinity, variables: new Map(), parameters: [], results: [] };
}

function bind(scope: Scope, name: string, binding: Binding): void {
  const bindings = scope.variables.get(name);
  if (bindings) bindings.push(binding);
  else scope.variables.set(name, [binding]);
}

function ownerOf(name: string, from: Scope): Scope | undefined {
  let scope: Scope | null = from;
  for (let depth = 0; scope && depth < MAX_SCOPE_DEPTH; scope = scope.parent, depth++) {
    if (scope.variables.has(name)) return scope;
  }
  return undefined;
}

function callSiteOf(node: Node, source: string): CallSite | null {
  const callee = field(node, "function") ?? field(node, "constructor");
  if (!callee) return null;
  const end = callee.endIndex;
  let start = end;
  while (start > callee.startIndex && /[\w$]/.test(source.charAt(start - 1))) start--;
  return { node, callee, word: source.slice(start, end), isBare: start === callee.startIndex };
}

/** One walk of the tree inside the runtime finds every node of interest; the rest is never turned into objects. */
export function outlineOf(root: Node, source: string, dialect: Dialect): Outline {
  const file = newScope(null, null, null);
  const functions = new Map<number, Scope>();
  /** From each start up to the next, positions belong to that scope. */
  const spans: { start: number; scope: Scope }[] = [{ start: 0, scope: file }];
  const calls: CallSite[] = [];
  const wildcards: string[] = [];
  const namesOfFunctions = new Map<number, string>();
  let scope = file;

  function leaveScopesBefore(position: number): void {
    for (; scope.parent && scope.end <= position; scope = scope.parent)
      spans.push({ start: scope.end, scope: scope.parent });
  }

  function enter(node: Node, declaration: Extract<Declaration, { kind: "function" }>): void {
    const inner = newScope(scope, node, declaration.name ?? namesOfFunctions.get(node.id) ?? null);
    if (inner.name !== null) {
      const isMethod =
        node.type === "method_definition" ||
        /\(\s{0,20}(?:self|cls)\b/.test(node.text.slice(0, inner.name.length + 40));
      bind(isMethod ? file : scope, isMethod ? `.${inner.name}` : inner.name, { kind: "function", scope: inner });
    }
    declaration.parameters.forEach(({ name, fallback }, index) => {
      inner.parameters.push(name);
      bind(inner, name, { kind: "parameter", of: inner, index, fallback });
    });
    if (declaration.result) inner.results.push(declaration.result);
    functions.set(node.id, inner);
    spans.push({ start: node.startIndex, scope: inner });
    scope = inner;
  }

  function assign(assignment: Extract<Declaration, { kind: "assignment" }>, mayBeOuter: boolean): void {
    const { name, value } = assignment;
    namesOfFunctions.set(value.id, name);
    bind(name.includes(".") ? file : ((mayBeOuter ? ownerOf(name, scope) : undefined) ?? scope), name, assignment);
  }

  function noteCall(node: Node): void {
    const call = callSiteOf(node, source);
    if (!call) return;
    calls.push(call);
    // `crypto.createHash().update(x)` fills the hash, not `crypto`.
    if (call.isBare || !COLLECTING.has(call.word) || call.callee.text.includes("(")) return;
    const name = /^(?:(?:self|this)\.)?[\w$]+/.exec(call.callee.text)?.[0] ?? "";
    const value = field(node, "arguments");
    const isVariable = ownerOf(name, scope)?.variables.get(name)?.[0]?.kind !== "import";
    if (value && isVariable && ownerOf(name, scope)) assign({ kind: "assignment", name, value, adds: true }, true);
  }

  for (const node of root.descendantsOfType([...dialect.callTypes, ...dialect.declarationTypes])) {
    leaveScopesBefore(node.startIndex);
    const { type } = node;
    if (dialect.callTypes.includes(type)) {
      noteCall(node);
      continue;
    }
    for (const declaration of dialect.declarations(node)) {
      if (declaration.kind === "function") enter(node, declaration);
      else if (declaration.kind === "return") scope.results.push(declaration.value);
      else if (declaration.kind === "assignment")
        assign(declaration, declaration.adds === true || type === "assignment_expression");
      else if (declaration.local === "*") wildcards.push(declaration.module);
      else bind(file, declaration.local, declaration);
    }
  }
  leaveScopesBefore(Infinity);

  function scopeAt(position: number): Scope {
    let [low, high] = [0, spans.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((spans[middle]?.start ?? 0) <= position) low = middle;
      else high = middle - 1;
    }
    return spans[low]?.scope ?? file;
  }

  return {
    calls,
    wildcards,
    bindingsOf: (name, position) => (ownerOf(name, scopeAt(position)) ?? file).variables.get(name),
    functionAt: (node) => functions.get(node.id),
  };
}
