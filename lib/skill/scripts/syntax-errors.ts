import { posix } from "node:path";
import type { Node } from "web-tree-sitter";
import type { Finding } from "@/lib/model/finding";
import { clip } from "../evidence";
import type { ScriptLanguage } from "./languages";
import { headerWithoutColon, pythonLayoutError, type SyntaxFault } from "./python-layout";

const TEMPLATE_PATH = /(?:^|[/._-])(?:templates?|tmpl|tpl|j2|snippets?|scaffolds?|boilerplate)(?:[/._-]|$)/i;
const TEMPLATE_MARK = /\{\{|\{%|<%|<[A-Za-z][\w -]{1,40}>|\$\{[A-Z_]{2,40}\}|^\s{0,40}\.\.\.\s{0,9}$/;

/** Valid code that the grammars are known to stumble on. */
const GRAMMAR_GAPS: Partial<Record<ScriptLanguage, RegExp>> = {
  python: /^\s{0,40}(?:type \w|except\*|[!%]\w)|(?:def|class) \w{1,80}\[|\b[rR]?[ft][rR]?["']|\[\*/,
  javascript: /\b(?:assert|with) \{|\busing \w|^\s{0,40}[@#]|<\/?[A-Za-z>]|&/,
  typescript: /\b(?:assert|with) \{|\busing \w|export type \*|\baccessor\b|import\(|<(?:const|in|out) /,
  tsx: /\b(?:assert|with) \{|\busing \w|export type \*|import\(|&/,
};

/**
 * The shell grammar rejects much that shells accept (arithmetic, expansions, here-documents, zsh), so there only
 * a block or a quotation that is never closed counts.
 */
function isUnclosedShell(source: string): boolean {
  const code = source
    .replace(/<<-?[ \t]?["']?(\w{1,40})["']?(?:[^]{0,20000}?\n[ \t]{0,20}\1\b|[^]*)/g, "")
    .replace(/\\[^]|(?<![^\s;])#.*|'[^']*'|"(?:\$\([^()]{0,500}\)|\$(?!\([^()]{0,500}\))|[^"\\$]|\\[^])*"/g, "");
  const count = (words: string): number =>
    code.match(new RegExp(`(?:^|[;&|({)]|\\b(?:then|do|else) )[ \\t]{0,80}(?:${words})(?![^\\s;)|&<>])`, "gm"))
      ?.length ?? 0;
  return (
    /["']/.test(code) ||
    count("if") !== count("fi") ||
    count("case") !== count("esac") ||
    count("for|while|until|select") !== count("done")
  );
}

/** The innermost first error, found by following `hasError` down instead of walking the tree. */
function firstErrorIn(root: Node): Node {
  let node = root;
  for (let depth = 0; depth < 200; depth++) {
    const child = node.children.find((candidate) => candidate.hasError || candidate.isMissing);
    if (!child) break;
    node = child;
  }
  return node;
}

function grammarError(root: Node, file: string, source: string, language: ScriptLanguage): SyntaxFault | null {
  const error = firstErrorIn(root);
  const { row } = error.startPosition;
  const colonless = language === "python" ? headerWithoutColon(source, row, error.endPosition.row) : null;
  if (colonless) return colonless;
  const lines = source
    .split("\n", row + 3)
    .slice(row, Math.min(error.endPosition.row, row + 2) + 1)
    .map((line) => line.slice(0, 500));
  const isExcused =
    language === "bash"
      ? /^#!.{0,40}(?:zsh|bats)/.test(source) ||
        /\.(?:zsh|bats)$/.test(file) ||
        source.length > 200_000 ||
        (error.isMissing && error.type === ";") ||
        !isUnclosedShell(source)
      : lines.some((line) => TEMPLATE_MARK.test(line) || GRAMMAR_GAPS[language]?.test(line));
  if (isExcused) return null;
  return {
    row,
    cause: `${error.isMissing ? `"${error.type}" is missing` : "The syntax breaks"} at or just after this line`,
  };
}

/** Reports a script that its interpreter would refuse. Stays silent where a template or the grammar may be to blame. */
export function syntaxErrorIn(root: Node, file: string, source: string, language: ScriptLanguage): Finding | null {
  if (!root.hasError && language !== "python") return null;
  if (TEMPLATE_PATH.test(posix.dirname(file)) || (TEMPLATE_PATH.test(file) && TEMPLATE_MARK.test(source))) return null;
  const error = root.hasError ? grammarError(root, file, source, language) : pythonLayoutError(root);
  if (!error) return null;
  const { row, cause } = error;
  return {
    rule: "script-does-not-parse",
    severity: "medium",
    title: "A script does not parse",
    message: `${cause}, so the script will fail when it is run.`,
    fix: "Run the script once and mend the error that its interpreter reports.",
    file,
    line: row + 1,
    quote: clip(source.split("\n", row + 1)[row]?.trim() ?? "", 100),
  };
}
