import type { Node } from "web-tree-sitter";

export interface CallExpression {
  kind: "call";
  callee: Node;
  args: Node[];
  named: [name: string, value: Node][];
}

/** One level of an expression, in terms that Python and JavaScript share. Parts stay nodes until someone asks. */
export type Expression =
  | CallExpression
  | { kind: "text"; text: string }
  | { kind: "name"; name: string }
  | { kind: "member"; object: Node; key: Node | string }
  | { kind: "concatenation"; parts: (Node | string)[]; separator: string }
  | { kind: "format"; template: Node; values: Node }
  | { kind: "list"; items: Node[] }
  | { kind: "record"; entries: [key: string, value: Node][] }
  /** Has the value of one of its options: a conditional, `a or b`, parentheses, `await`. */
  | { kind: "either"; options: Node[] }
  | { kind: "reversal"; of: Node }
  | { kind: "null" }
  | { kind: "function" }
  | { kind: "other"; parts: Node[] };

export type Declaration =
  | { kind: "import"; local: string; module: string }
  /** `property` is set by destructuring. `adds` marks `x += …` and `x[k] = …`, which keep what `x` held. */
  | { kind: "assignment"; name: string; value: Node; property?: string; adds?: boolean }
  | {
      kind: "function";
      name: string | null;
      parameters: { name: string; fallback: Node | null }[];
      result: Node | null;
    }
  | { kind: "return"; value: Node };

export interface Dialect {
  callTypes: string[];
  declarationTypes: string[];
  expression(node: Node): Expression;
  declarations(node: Node): Declaration[];
}

export function field(node: Node, name: string): Node | null {
  return node.childForFieldName(name);
}

export function fields(node: Node, ...names: string[]): Node[] {
  return names.flatMap((name) => field(node, name) ?? []);
}

export function partsOf(node: Node): Node[] {
  return node.namedChildren.filter((child) => child.type !== "comment");
}

/** `a + b + c` nests to the left, thousands deep in generated code, so it is flattened without recursion. */
export function operandsOf(node: Node, operator: string): Node[] {
  const operands: Node[] = [];
  let left: Node | null = node;
  while (left?.type === node.type && field(left, "operator")?.type === operator) {
    operands.push(...fields(left, "right"));
    left = field(left, "left");
  }
  return [...(left ? [left] : []), ...operands.reverse()];
}

/** An assignment to a name, to a property of `self` or `this` (a variable of its own), or into another variable. */
export function assignmentTo(target: Node, value: Node, adds: boolean): Declaration[] {
  const [path, name, property] = /^([\p{L}_$][\p{L}\d_$]*)(\.#?[\w$]+)?/u.exec(target.text) ?? [];
  if (path === undefined || name === undefined) return [];
  const variable = property && (name === "self" || name === "this") ? path : name;
  return [
    { kind: "assignment", name: variable, value, adds: adds || variable.length < target.endIndex - target.startIndex },
  ];
}
