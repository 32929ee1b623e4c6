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

function stringOf(node: Node): Expression {
  const { text } = node;
  const [opening = "", prefix = "", quote = ""] = /^(\w{0,3})("""|'''|"|')/.exec(text) ?? [];
  const decode = /r/i.test(prefix) ? String : unescape;
  if (!/f/i.test(prefix)) return { kind: "text", text: decode(text.slice(opening.length, text.length - quote.length)) };
  const parts = node.namedChildren.flatMap((child): (Node | string)[] => {
    if (child.type === "string_content") return [decode(child.text)];
    return child.type === "interpolation" ? fields(child, "expression") : [];
  });
  return { kind: "concatenation", parts, separator: "" };
}

function callOf(node: Node): Expression {
  const [callee, list] = fields(node, "function", "arguments");
  if (!callee || !list) return { kind: "other", parts: [] };
  const args: Node[] = [];
  const named: [string, Node][] = [];
  for (const argument of list.type === "argument_list" ? partsOf(list) : [list]) {
    const [name, value] = argument.type === "keyword_argument" ? fields(argument, "name", "value") : [];
    if (name && value) named.push([name.text, value]);
    else args.push(argument);
  }
  return { kind: "call", callee, args, named };
}

function operationOf(node: Node): Expression {
  const operator = field(node, "operator")?.type ?? "";
  if (operator === "+" || operator === "/") {
    return { kind: "concatenation", parts: operandsOf(node, operator), separator: operator === "/" ? "/" : "" };
  }
  const [template, values] = fields(node, "left", "right");
  return operator === "%" && template && values
    ? { kind: "format", template, values }
    : { kind: "other", parts: partsOf(node) };
}

function expression(node: Node): Expression {
  switch (node.type) {
    case "identifier":
      return { kind: "name", name: node.text };
    case "string":
      return stringOf(node);
    case "integer":
    case "float":
    case "true":
    case "false":
      return { kind: "text", text: node.text.toLowerCase() };
    case "none":
      return { kind: "null" };
    case "concatenated_string":
      return { kind: "concatenation", parts: partsOf(node), separator: "" };
    case "attribute": {
      const [object, key] = fields(node, "object", "attribute");
      return object && key ? { kind: "member", object, key: key.text } : { kind: "other", parts: [] };
    }
    case "subscript": {
      const [object, key] = fields(node, "value", "subscript");
      if (!object || !key) return { kind: "other", parts: [] };
      return key.text === "::-1" ? { kind: "reversal", of: object } : { kind: "member", object, key };
    }
    case "call":
      return callOf(node);
    case "binary_operator":
      return operationOf(node);
    case "list":
    case "tuple":
    case "set":
    case "expression_list":
      return { kind: "list", items: partsOf(node) };
    case "dictionary":
      return {
        kind: "record",
        entries: partsOf(node).map((pair) => [
          field(pair, "key")?.text.slice(1, -1) ?? "",
          field(pair, "value") ?? pair,
        ]),
      };
    case "conditional_expression":
      return { kind: "either", options: partsOf(node).filter((_, index) => index !== 1) };
    case "list_comprehension":
    case "set_comprehension":
    case "generator_expression":
    case "dictionary_comprehension":
      return { kind: "either", options: fields(node, "body") };
    case "boolean_operator":
    case "parenthesized_expression":
    case "await":
    case "list_splat":
    case "dictionary_splat":
      return { kind: "either", options: partsOf(node) };
    case "comparison_operator":
    case "not_operator":
      return { kind: "text", text: "bool" };
    case "lambda":
      return { kind: "function" };
    default:
      return { kind: "other", parts: partsOf(node) };
  }
}

function importsOf(node: Node): Declaration[] {
  const from = field(node, "module_name")?.text;
  if (from !== undefined && node.lastChild?.type === "wildcard_import")
    return [{ kind: "import", local: "*", module: from }];
  return node.childrenForFieldName("name").flatMap((child): Declaration[] => {
    const [name = "", alias] = child.text.split(/\sas\s/).map((part) => part.trim());
    if (from !== undefined) return [{ kind: "import", local: alias ?? name, module: `${from}.${name}` }];
    const root = name.split(".", 1)[0] ?? name;
    return [{ kind: "import", local: alias ?? root, module: alias === undefined ? root : name }];
  });
}

function assignmentsOf(target: Node | undefined, value: Node | undefined, adds = false): Declaration[] {
  if (!target || !value) return [];
  if (!/^(?:pattern_list|(?:tuple|list)_pattern)$/.test(target.type)) return assignmentTo(target, value, adds);
  const values = value.type === "expression_list" ? partsOf(value) : [];
  return partsOf(target).flatMap((part, index) => assignmentTo(part, values[index] ?? value, adds));
}

function functionOf(node: Node): Declaration {
  const parameters = (field(node, "parameters")?.namedChildren ?? [])
    .map((parameter) => ({
      name: /^\*{0,2}(\w*)/.exec(parameter.text)?.[1] ?? "",
      fallback: field(parameter, "value"),
    }))
    .filter(({ name }) => name !== "" && name !== "self" && name !== "cls");
  const result = node.type === "lambda" ? field(node, "body") : null;
  return { kind: "function", name: field(node, "name")?.text ?? null, parameters, result };
}

function declarations(node: Node): Declaration[] {
  switch (node.type) {
    case "import_statement":
    case "import_from_statement":
      return importsOf(node);
    case "function_definition":
    case "lambda":
      return [functionOf(node)];
    case "return_statement":
    case "yield": {
      const value = node.firstNamedChild;
      return value ? [{ kind: "return", value }] : [];
    }
    case "as_pattern":
      return assignmentsOf(field(node, "alias") ?? undefined, node.firstNamedChild ?? undefined);
    default: {
      const [target, value] =
        node.type === "named_expression" ? fields(node, "name", "value") : fields(node, "left", "right");
      return assignmentsOf(target, value, node.type === "augmented_assignment");
    }
  }
}

export const pythonDialect: Dialect = {
  callTypes: ["call"],
  declarationTypes: (
    "import_statement import_from_statement function_definition lambda return_statement yield as_pattern " +
    "assignment augmented_assignment named_expression for_statement for_in_clause"
  ).split(" "),
  expression,
  declarations,
};
