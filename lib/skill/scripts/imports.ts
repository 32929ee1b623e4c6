import type { Node } from "web-tree-sitter";
import { field } from "./dialect";

export interface ImportStatement {
  /** As written: `os.path`, `.rows`, `./rows.js` or `@scope/name/part`. */
  specifier: string;
  /** What Python takes `from` it. */
  names: string[];
  line: number;
  /** The script is ready for it to fail, or it is for types only. */
  isGuarded: boolean;
  /** It runs only within a function or under a condition. */
  isDeferred: boolean;
}

const DEFERRING = new Set([
  "function_definition",
  "function_declaration",
  "function_expression",
  "arrow_function",
  "method_definition",
  "if_statement",
  "ternary_expression",
]);

function statementAt(node: Node, specifier: string, names: string[] = []): ImportStatement {
  let isGuarded = /^(?:import|export) type /.test(node.text);
  let isDeferred = false;
  for (let above = node.parent; above; above = above.parent) {
    isGuarded ||= above.type === "try_statement" || above.type === "with_statement";
    isGuarded ||= above.type === "if_statement" && /TYPE_CHECKING/.test(field(above, "condition")?.text ?? "");
    isDeferred ||= DEFERRING.has(above.type);
  }
  return { specifier, names, line: node.startPosition.row + 1, isGuarded, isDeferred };
}

export function pythonImports(root: Node): ImportStatement[] {
  return root.descendantsOfType(["import_statement", "import_from_statement"]).flatMap((node) => {
    const from = field(node, "module_name");
    const names = node.childrenForFieldName("name").map((part) => (field(part, "name") ?? part).text);
    return from ? [statementAt(node, from.text, names)] : names.map((name) => statementAt(node, name));
  });
}

export function javascriptImports(root: Node): ImportStatement[] {
  return root.descendantsOfType("string").flatMap((text) => {
    const { parent } = text;
    if (!parent) return [];
    const specifier = text.text.slice(1, -1);
    if (parent.type === "import_statement" || parent.type === "export_statement") {
      return field(parent, "source")?.id === text.id
        ? [{ ...statementAt(parent, specifier), line: text.startPosition.row + 1 }]
        : [];
    }
    const call = parent.type === "arguments" ? parent.parent : null;
    const callee = call && field(call, "function")?.text;
    return call && (callee === "require" || callee === "import") ? [statementAt(call, specifier)] : [];
  });
}
