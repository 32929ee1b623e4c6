import type { Node } from "web-tree-sitter";
import { field } from "./dialect";
import { pythonImports } from "./imports";

export interface PythonFeature {
  /** Opens a sentence. */
  name: string;
  /** The minor version of Python 3 that brought it. */
  minor: number;
  line: number;
}

type Novelty = Omit<PythonFeature, "line">;

const NEW_SYNTAX = new Map<string, Novelty>([
  ["named_expression", { name: "The `:=` operator", minor: 8 }],
  ["match_statement", { name: "A `match` statement", minor: 10 }],
  ["except_group_clause", { name: "`except*`", minor: 11 }],
  ["type_alias_statement", { name: "A `type` statement", minor: 12 }],
]);
const NEW_IMPORTS = new Map([
  ["zoneinfo", 9],
  ["graphlib", 9],
  ["itertools.pairwise", 10],
  ["typing.TypeAlias", 10],
  ["tomllib", 11],
  ["datetime.UTC", 11],
  ["enum.StrEnum", 11],
  ["typing.Self", 11],
  ["typing.NotRequired", 11],
  ["itertools.batched", 12],
  ["typing.override", 12],
]);

function inFormatString(node: Node): Novelty | null {
  const quote = node.parent?.lastChild?.text ?? "";
  const expression = field(node, "expression")?.text ?? "";
  if (expression.includes("\\")) return { name: "A backslash within an f-string's braces", minor: 12 };
  return quote !== "" && expression.includes(quote)
    ? { name: "An f-string's own quote within its braces", minor: 12 }
    : null;
}

/** Python evaluates the annotations of a function's signature when it defines the function. */
function inSignature(node: Node): Novelty | null {
  if (field(node, "type_parameters")) return { name: "A list of type parameters", minor: 12 };
  const annotations = [...(field(node, "parameters")?.descendantsOfType("type") ?? []), field(node, "return_type")]
    .map((annotation) => annotation?.text.replace(/"[^"]*"|'[^']*'/g, "") ?? "")
    .join(" ");
  if (annotations.includes("|")) return { name: "`|` between types", minor: 10 };
  return /(?<![\w.])(?:list|dict|set|tuple)\[/.test(annotations)
    ? { name: "A type such as `list[str]`", minor: 9 }
    : null;
}

/** The first use of the newest thing in a script that an older Python would stop at. */
export function newestPythonFeature(root: Node): PythonFeature | null {
  const defersAnnotations = /^from __future__ import .*annotations/m.test(root.text);
  const inSyntax = root
    .descendantsOfType([...NEW_SYNTAX.keys(), "interpolation", "function_definition"])
    .flatMap((node) => {
      // The grammar also reads `type(x).y = 1` as a `type` statement.
      if (node.type === "type_alias_statement" && !/^type \w/.test(node.text)) return [];
      const novelty =
        node.type === "interpolation"
          ? inFormatString(node)
          : node.type === "function_definition" && !defersAnnotations
            ? inSignature(node)
            : NEW_SYNTAX.get(node.type);
      return novelty ? [{ ...novelty, line: node.startPosition.row + 1 }] : [];
    });
  const source = root.text;
  const mayImportNew = [...NEW_IMPORTS.keys()].some((name) => name.split(".").every((part) => source.includes(part)));
  const inImports = (mayImportNew ? pythonImports(root) : [])
    .filter(({ isGuarded, isDeferred }) => !isGuarded && !isDeferred)
    .flatMap(({ specifier, names, line }) =>
      [specifier, ...names.map((name) => `${specifier}.${name}`)].map((name) => ({
        name: `\`${name}\``,
        minor: NEW_IMPORTS.get(name) ?? 0,
        line,
      })),
    );
  return [...inSyntax, ...inImports].reduce<PythonFeature | null>(
    (newest, feature) => (feature.minor > (newest?.minor ?? 0) ? feature : newest),
    null,
  );
}
