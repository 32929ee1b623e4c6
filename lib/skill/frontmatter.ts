import { readYamlFields, type FrontmatterField, type YamlRepair } from "./yaml-fields";

/** Why the frontmatter could not be read at all. */
export type FrontmatterProblem =
  | { kind: "missing" | "unclosed" | "too-large"; line: number }
  | { kind: "starts-late"; line: number; startLine: number }
  | { kind: "invalid-yaml"; line: number; cause: string };

export type FrontmatterRepair = YamlRepair | { kind: "delimiter"; line: number };

export interface Frontmatter {
  problem: FrontmatterProblem | null;
  /** Top-level fields. Where a key repeats, the last one. */
  fields: Map<string, FrontmatterField>;
  /** What lenient clients mend and strict ones refuse. */
  repairs: FrontmatterRepair[];
  /** The line of the closing delimiter; 0 when there is none. */
  endLine: number;
}

/** The specification's fields come to under 2 kB; hooks and metadata add a few more. */
export const MAX_FRONTMATTER_CHARACTERS = 64_000;
/** How far down to look for frontmatter that something has pushed off line 1. */
const LATE_START_LINES = 40;

const isDelimiter = (line: string): boolean => line.trimEnd() === "---";

function closingIndex(lines: string[], start: number): number {
  const exact = lines.findIndex((line, index) => index > start && isDelimiter(line));
  // An indented `---` or YAML's `...` closes the block only when no proper line does before the body's first gap.
  const loose = lines.findIndex(
    (line, index) => index > start && (/^ ?-{3,}\s*$/.test(line) || line.trimEnd() === "..."),
  );
  return loose !== -1 && (exact === -1 || loose < exact) ? loose : exact;
}

function unreadable(problem: FrontmatterProblem, endLine = 0): Frontmatter {
  return { problem, fields: new Map(), repairs: [], endLine };
}

function readBlock(lines: string[], start: number): Frontmatter {
  const end = closingIndex(lines, start);
  if (end === -1) return unreadable({ kind: "unclosed", line: start + 1 });
  const block = lines.slice(start + 1, end);
  if (block.reduce((length, line) => length + line.length + 1, 0) > MAX_FRONTMATTER_CHARACTERS) {
    return unreadable({ kind: "too-large", line: start + 1 }, end + 1);
  }
  const reading = readYamlFields(block, start + 2);
  if ("error" in reading)
    return unreadable({ kind: "invalid-yaml", line: reading.line, cause: reading.error }, end + 1);

  const delimiters = [start, end]
    .filter((index) => lines[index] !== "---")
    .map((index): FrontmatterRepair => ({ kind: "delimiter", line: index + 1 }));
  const fields = new Map(reading.fields.map((field) => [field.key, field]));
  return { problem: null, fields, repairs: [...delimiters, ...reading.repairs], endLine: end + 1 };
}

export function parseFrontmatter(lines: string[]): Frontmatter {
  if (lines[0]?.trim() === "---") return readBlock(lines, 0);

  const start = lines.slice(0, LATE_START_LINES).findIndex((line) => line.trim() === "---");
  const late = start === -1 ? null : readBlock(lines, start);
  if (!late?.fields.has("name") && !late?.fields.has("description")) return unreadable({ kind: "missing", line: 1 });
  // No client reads it, so it all counts as body; the fields are kept so that the report can name the skill.
  return { ...late, problem: { kind: "starts-late", line: 1, startLine: start + 1 }, endLine: 0 };
}

/** A field as text: scalars as they read, anything else as it was written. Empty when absent. */
export function fieldText(frontmatter: Frontmatter, key: string): string {
  const field = frontmatter.fields.get(key);
  if (!field || field.value === null || field.value === undefined) return "";
  return (typeof field.value === "string" ? field.value : field.source).trim();
}
