import type { Node } from "web-tree-sitter";
import {
  assignmentTo,
  field,
  fields,
  operandsOf,
  partsOf,
  type Declaration,
  type Dialect,
  type Expression,
} from "./dialect";
import { unescape } from "./escapes";

const FUNCTION_TYPES = ["function_declaration", "function_expression", "arrow_function", "method_definition"];
const NOTHING: Expression = { kind: "other", parts: [] };

const unquoted = (node: Node): string => node.text.replace(/^["']|["']$/g, "");

function callOf(node: Node): Expression {
  const callee = field(node, "function") ?? field(node, "constructor");
  const list = field(node, "arguments");
  if (!callee) return NOTHING;
  return { kind: "call", callee, args: !list ? [] : list.type === "arguments" ? partsOf(list) : [list], named: [] };
}

function operationOf(node: Node): Expression {
  const operator = field(node, "operator")?.type ?? "";
  if (operator === "+") return { kind: "concatenation", parts: operandsOf(node, "+"), separator: "" };
  if (operator === "||" || operator === "??") return { kind: "either", options: operandsOf(node, operator) };
  if (operator === "&&") return { kind: "either", options: fields(node, "right") };
  return /^[=!<>]=|^[<>]$/.test(operator) ? { kind: "text", text: "bool" } : { kind: "other", parts: partsOf(node) };
}

function expression(node: Node): Expression {
  const { type } = node;
  switch (type) {
    case "identifier":
    case "shorthand_property_identifier":
    case "this":
    case "import":
      return { kind: "name", name: node.text };
    case "string":
      return { kind: "text", text: unescape(node.text.slice(1, -1)) };
    case "number":
    case "true":
    case "false":
      return { kind: "text", text: node.text };
    case "null":
    case "undefined":
      return { kind: "null" };
    case "regex":
      return { kind: "text", text: "regex" };
    case "template_string": {
      const parts = node.namedChildren.flatMap((child): (Node | string)[] =>
        child.type === "template_substitution" ? partsOf(child) : [unescape(child.text)],
      );
      return { kind: "concatenation", parts, separator: "" };
    }
    case "member_expression": {
      const [object, key] = fields(node, "object", "property");
      return object && key ? { kind: "member", object, key: key.text } : NOTHING;
    }
    case "subscript_expression": {
      const [object, key] = fields(node, "object", "index");
      return object && key ? { kind: "member", object, key } : NOTHING;
    }
    case "call_expression":
    case "new_expression":
      return callOf(node);
    case "binary_expression":
      return operationOf(node);
    case "array":
      return { kind: "list", items: partsOf(node) };
    case "object":
      return {
        kind: "record",
        entries: partsOf(node).map((entry) => [unquoted(field(entry, "key") ?? entry), field(entry, "value") ?? entry]),
      };
    case "ternary_expression":
      return { kind: "either", options: fields(node, "consequence", "alternative") };
    case "sequence_expression":
      return { kind: "either", options: partsOf(node).slice(-1) };
    case "parenthesized_expression":
    case "await_expression":
    case "spread_element":
    case "as_expression":
    case "satisfies_expression":
    case "non_null_expression":
      return { kind: "either", options: partsOf(node).slice(0, 1) };
    default:
      return FUNCTION_TYPES.includes(type) ? { kind: "function" } : { kind: "other", parts: partsOf(node) };
  }
}

function importsOf(node: Node): Declaration[] {
  const source = field(node, "source");
  const clause = node.firstNamedChild;
  if (!source || clause?.type !== "import_clause") return [];
  const from = unquoted(source);
  return partsOf(clause).flatMap((part): Declaration[] => {
    if (part.type !== "named_imports")
      return [{ kind: "import", local: (part.firstNamedChild ?? part).text, module: from }];
    return partsOf(part).map((specifier) => {
      const [name = "", alias] = fields(specifier, "name", "alias").map((child) => child.text);
      return { kind: "import", local: alias ?? name, module: `${from}.${name}` };
    });
  });
}

function assignmentsOf(target: Node | undefined, value: Node | undefined, adds = false): Declaration[] {
  if (!target || !value) return [];
  if (target.type === "array_pattern") return partsOf(target).flatMap((part) => assignmentTo(part, value, adds));
  if (target.type !== "object_pattern") return assignmentTo(target, value, adds);
  return partsOf(target).map((part) => {
    const [key = "", alias] = part.text.split(/[=:]/, 2).map((word) => word.trim());
    if (key.startsWith("...")) return { kind: "assignment", name: key.slice(3), value };
    return { kind: "assignment", name: part.type === "pair_pattern" ? (alias ?? key) : key, value, property: key };
  });
}

function functionOf(node: Node): Declaration {
  const list = field(node, "parameters");
  const parameters = (list ? partsOf(list) : fields(node, "parameter")).map((parameter) => ({
    name: /[\w$]+/.exec(parameter.text)?.[0] ?? "",
    fallback: field(parameter, "right") ?? field(parameter, "value"),
  }));
  const body = field(node, "body");
  const result = body?.type === "statement_block" ? null : body;
  return { kind: "function", name: field(node, "name")?.text ?? null, parameters, result };
}

function declarations(node: Node): Declaration[] {
  const { type } = node;
  if (type === "import_statement") return importsOf(node);
  if (FUNCTION_TYPES.includes(type)) return [functionOf(node)];
  if (type === "return_statement") return partsOf(node).map((value) => ({ kind: "return", value }));
  const [target, value] =
    type === "variable_declarator" ? fields(node, "name", "value") : fields(node, "left", "right");
  return assignmentsOf(target, value, type === "augmented_assignment_expression");
}

/** Also reads TypeScript, whose grammar extends this one. */
export const javascriptDialect: Dialect = {
  callTypes: ["call_expression", "new_expression"],
  declarationTypes: [
    ...FUNCTION_TYPES,
    "import_statement",
    "return_statement",
    "variable_declarator",
    "assignment_expression",
    "augmented_assignment_expression",
    "for_in_statement",
  ],
  expression,
  declarations,
};
