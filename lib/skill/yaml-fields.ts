import { isAlias, isCollection, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { messageOf } from "@/lib/model/errors";

export interface FrontmatterField {
  key: string;
  value: unknown;
  line: number;
  endLine: number;
  /** The value as written. */
  source: string;
  /** `recovered` values were not valid YAML and are read as a line parser would. */
  style: "plain" | "quoted" | "block" | "flow" | "nested" | "recovered";
  /** Holds `[…]`, `{…}`, an anchor or a tag at any depth, all of which StrictYAML refuses. */
  usesExtendedYaml: boolean;
}

export interface YamlRepair {
  kind: "unquoted-value" | "tab-indent" | "missing-space" | "unindented-line" | "duplicate-key";
  line: number;
  key: string;
}

export type YamlReading = { fields: FrontmatterField[]; repairs: YamlRepair[] } | { error: string; line: number };

/** Far above any honest frontmatter, and low enough to refuse an alias bomb at once. */
const MAX_ALIASES = 100;
const KEY_LINE = /^([\p{L}_][\p{L}\p{N}_.-]{0,100})[ \t]*[:：](.*)$/su;

function styleOf(node: unknown): FrontmatterField["style"] {
  if (!isScalar(node)) return isCollection(node) && node.flow ? "flow" : "nested";
  if (node.type === "PLAIN") return "plain";
  return node.type === "BLOCK_FOLDED" || node.type === "BLOCK_LITERAL" ? "block" : "quoted";
}

function usesExtendedYaml(value: unknown): boolean {
  let found = false;
  if (isNode(value)) {
    visit(value, {
      Node: (_, node) => {
        found ||= isAlias(node) || Boolean(node.anchor ?? node.tag) || (isCollection(node) && node.flow === true);
      },
    });
  }
  return found;
}

/** Throws where the YAML is valid but too large to expand. */
function readStrictly(text: string, firstLine: number): FrontmatterField[] | { error: string; line: number } {
  const lineCounter = new LineCounter();
  // The library's own check for repeated keys takes quadratic time.
  const document = parseDocument(text, { lineCounter, uniqueKeys: false, prettyErrors: false, logLevel: "silent" });
  const lineAt = (offset: number): number => firstLine + Math.max(lineCounter.linePos(offset).line, 1) - 1;
  const [error] = document.errors;
  if (error?.code === "RESOURCE_EXHAUSTION") throw error;
  if (error) return { error: error.message, line: lineAt(error.pos[0]) };
  if (document.contents === null) return [];
  if (!isMap(document.contents)) return { error: "It is not a set of `key: value` lines", line: firstLine };

  let values: Record<string, unknown>;
  try {
    values = document.toJS({ maxAliasCount: MAX_ALIASES }) as Record<string, unknown>;
  } catch (cause) {
    // A value such as `*.md` is only a missing pair of quotes.
    if (messageOf(cause).startsWith("Unresolved alias")) return { error: messageOf(cause), line: firstLine };
    throw cause;
  }
  // An alias to its own parent makes a value that nothing downstream could walk or store.
  if (text.includes("*")) JSON.stringify(values);
  return document.contents.items.flatMap(({ key, value }) => {
    if (!isScalar(key) || !key.range) return [];
    const [start, end] = isNode(value) && value.range ? value.range : [key.range[1], key.range[1]];
    const source = text.slice(start, end).trimEnd();
    const name = String(key.value);
    const line = lineAt(key.range[0]);
    const endLine = Math.max(line, lineAt(start + Math.max(source.length - 1, 0)));
    const form = { source, style: styleOf(value), usesExtendedYaml: usesExtendedYaml(value) };
    return [{ key: name, value: values[name], line, endLine, ...form }];
  });
}

interface Entry {
  key: string;
  line: number;
  /** What follows the colon, then the entry's further lines. */
  lines: string[];
}

function splitEntries(lines: string[], firstLine: number, repairs: YamlRepair[]): Entry[] | null {
  const entries: Entry[] = [];
  for (const [index, text] of lines.entries()) {
    const line = firstLine + index;
    const current = entries.at(-1);
    const [, key, rest = ""] = KEY_LINE.exec(text) ?? [];
    if (key !== undefined && !rest.startsWith("//")) {
      const isSpaced = /^(?:[ \t]|$)/.test(rest) && text.charAt(text.length - rest.length - 1) === ":";
      if (!isSpaced) repairs.push({ kind: "missing-space", line, key });
      entries.push({ key, line, lines: [rest.trim()] });
    } else if (/^(?:[\s#]|- |[\]}]|$)/.test(text)) {
      current?.lines.push(text);
    } else if (current && lines[index - 1]?.trim() && !lines[index - 1]?.startsWith("#")) {
      repairs.push({ kind: "unindented-line", line, key: current.key });
      current.lines.push(`  ${text}`);
    } else {
      // Loose prose after a gap is the body: the closing delimiter is missing, which no client repairs.
      return null;
    }
  }
  return entries;
}

function readEntry({ key, line, lines }: Entry, repairs: YamlRepair[]): FrontmatterField {
  const written = `${key}: ${lines.join("\n")}`;
  const spaced = written.replace(/^[\t\u00a0 ]+/gm, (indent) => indent.replace(/\t/g, "  ").replace(/\u00a0/g, " "));
  for (const attempt of new Set([written, spaced])) {
    const fields = readStrictly(attempt, line);
    if (!Array.isArray(fields) || fields.length !== 1 || !fields[0]) continue;
    if (attempt !== written) repairs.push({ kind: "tab-indent", line, key });
    return fields[0];
  }
  repairs.push({ kind: "unquoted-value", line, key });
  const isContent = (text: string, index: number): boolean => text.trim() !== "" && (index === 0 || text[0] !== "#");
  const source = lines
    .filter(isContent)
    .map((text) => text.trim())
    .join(" ");
  const value = source.replace(/^[>|][+-]? /, "").replace(/^(["'])(.*)\1$/s, "$2");
  const endLine = line + Math.max(lines.findLastIndex(isContent), 0);
  return { key, value, line, endLine, source, style: "recovered", usesExtendedYaml: false };
}

function withDuplicates(fields: FrontmatterField[], repairs: YamlRepair[]): YamlReading {
  const seen = new Set<string>();
  for (const { key, line } of fields) {
    if (seen.has(key)) repairs.push({ kind: "duplicate-key", line, key });
    seen.add(key);
  }
  return { fields, repairs };
}

/** Strict YAML first; failing that, one top-level key at a time, as lenient clients do. */
export function readYamlFields(lines: string[], firstLine: number): YamlReading {
  try {
    const strict = readStrictly(lines.join("\n"), firstLine);
    if (Array.isArray(strict)) return withDuplicates(strict, []);
    const repairs: YamlRepair[] = [];
    const fields = splitEntries(lines, firstLine, repairs)?.map((entry) => readEntry(entry, repairs));
    if (!fields?.length) return strict;
    const faulty = fields.findLast((field) => field.line <= strict.line) ?? fields[0];
    if (repairs.length === 0 && faulty) repairs.push({ kind: "tab-indent", line: strict.line, key: faulty.key });
    return withDuplicates(fields, repairs);
  } catch {
    const error = `It nests too deeply, refers to itself or expands more than ${MAX_ALIASES} aliases`;
    return { error, line: firstLine };
  }
}
