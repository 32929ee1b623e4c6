import { fieldText } from "@/lib/skill/frontmatter";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { FrontmatterField } from "@/lib/skill/yaml-fields";
import { formatFaults } from "../gates/format-gate";
import { nameFaults, validNameFrom } from "../gates/name-gate";
import { isTextOfWrongType } from "../portability/field-faults";
import { textLostToComment } from "../portability/syntax-faults";
import type { LineEdit } from "./mend";

/** An edit of SKILL.md's frontmatter, with the rule and the line of the finding that it clears. */
export interface FrontmatterMend {
  rule: string;
  line: number;
  title: string;
  edit: LineEdit;
}

/** A JSON string is also a valid double-quoted YAML scalar. */
const quoted = (text: string): string => JSON.stringify(text);
/** A single word may be read as a number or a boolean. */
const nameValue = (name: string): string => (/^[a-z]+-/.test(name) ? name : quoted(name));

function validFolderName({ folderName }: ParsedSkill): string | null {
  return folderName && validNameFrom(folderName) === folderName ? folderName : null;
}

function renaming(skill: ParsedSkill): { name: string; rule: string } | null {
  const rule = nameFaults(skill.name, 1)[0]?.rule ?? (/^-|-$|--/.test(skill.name) ? "name-hyphens" : null);
  const name = validFolderName(skill) ?? (rule && validNameFrom(skill.name));
  return name && name !== skill.name ? { name, rule: rule ?? "name-differs-from-folder" } : null;
}

function fieldMend(skill: ParsedSkill, field: FrontmatterField): FrontmatterMend | null {
  const { key, line, endLine, value } = field;
  const { frontmatter, main } = skill;
  const repairs = frontmatter.repairs.filter(
    (repair) => "key" in repair && repair.key === key && repair.kind !== "duplicate-key",
  );
  const kinds = repairs.map(({ kind }) => kind);
  const invalid = { rule: `yaml-${kinds[0]}`, line: repairs[0]?.line ?? line };
  const rewrite = (text: string, title: string, cause: { rule: string; line: number }): FrontmatterMend => ({
    ...cause,
    title,
    edit: { line, endLine, lines: [`${key}: ${text}`] },
  });
  const text = fieldText(frontmatter, key);

  const renamed = key === "name" && text !== "" ? renaming(skill) : null;
  if (renamed)
    return rewrite(nameValue(renamed.name), `Change the name to "${renamed.name}"`, { rule: renamed.rule, line });
  const wrongType = { rule: "field-not-text", line };
  if (key === "allowed-tools" && Array.isArray(value) && value.every((tool) => typeof tool === "string")) {
    return rewrite(quoted(value.join(" ")), "Write allowed-tools as one string", wrongType);
  }
  const lost = textLostToComment(field, main.lines);
  if (lost) {
    const cause = { rule: "value-cut-by-comment", line: endLine };
    return rewrite(quoted(`${text} ${lost}`), `Quote ${key}, so that the text after # is kept`, cause);
  }
  if (isTextOfWrongType(field) && field.style !== "nested")
    return rewrite(quoted(text), `Quote the value of ${key}`, wrongType);

  // A broken nested block is not text, and quoting it would change its meaning.
  const holdsBlock = endLine > line && /:\s*$/.test(main.lines[line - 1] ?? "");
  if (field.style === "recovered" && (!holdsBlock || key === "description")) {
    return rewrite(quoted(text), `Quote the value of ${key}`, invalid);
  }
  if (typeof value === "string" && (kinds.includes("missing-space") || kinds.includes("unindented-line"))) {
    return rewrite(quoted(text), `Write ${key} as one quoted value`, invalid);
  }
  if (!kinds.includes("tab-indent")) return null;
  const lines = main.lines
    .slice(line - 1, endLine)
    .map((each) => each.replace(/^[\t ]+/, (indent) => indent.replaceAll("\t", "  ")));
  return { ...invalid, title: `Indent ${key} with spaces`, edit: { line, endLine, lines } };
}

/** A key in the wrong case is respelled, and a name that is not there at all is taken from the folder. */
function missingFieldMends(skill: ParsedSkill): FrontmatterMend[] {
  const { fields } = skill.frontmatter;
  return ["name", "description"].flatMap((key) => {
    if (fields.has(key)) return [];
    const rule = `missing-${key}`;
    const lookalike = [...fields.values()].find((field) => field.key.toLowerCase() === key);
    if (lookalike) {
      const { line } = lookalike;
      const lines = [(skill.main.lines[line - 1] ?? "").replace(lookalike.key, key)];
      return { rule, line, title: `Write ${lookalike.key} as ${key}`, edit: { line, endLine: line, lines } };
    }
    const name = key === "name" && !skill.main.lines[1]?.startsWith("{") ? validFolderName(skill) : null;
    const edit = { line: 2, endLine: 1, lines: [`name: ${nameValue(name ?? "")}`] };
    return name ? { rule, line: 1, title: `Add the name "${name}"`, edit } : [];
  });
}

function moveToTop({ main: { lines } }: ParsedSkill, startLine: number): FrontmatterMend[] {
  const end = lines.findIndex((line, index) => index >= startLine && line.trim() === "---");
  const above = lines.slice(0, startLine - 1).filter((line) => line.trim() !== "");
  // A fence around the whole file has a second half somewhere below, so moving the first would not mend it.
  if (end === -1 || above.some((line) => /^\s*(?:```|~~~)/.test(line))) return [];
  const edit = { line: 1, endLine: end + 1, lines: [...lines.slice(startLine - 1, end + 1), ...above] };
  return [{ rule: "frontmatter-not-first", line: 1, title: "Move the frontmatter to line 1", edit }];
}

/** Only where a run of fields ends in a blank line and a heading, or in a mistyped delimiter, is its end beyond doubt. */
function closeFrontmatter({ main: { lines } }: ParsedSkill, line: number): FrontmatterMend[] {
  const end = lines.findIndex((each, index) => index > 0 && !/^(?:[\w-]+:| +[^\s-]| +- )/.test(each));
  if (end < 2) return [];
  const isMistyped = /^\s*[-–—]+\s*$/.test(lines[end] ?? "");
  if (
    !isMistyped &&
    !lines
      .slice(end)
      .find((each) => each.trim() !== "")
      ?.startsWith("#")
  )
    return [];
  const edit = { line: end + 1, endLine: end + Number(isMistyped), lines: ["---"] };
  return [{ rule: "unclosed-frontmatter", line, title: `Close the frontmatter after line ${end}`, edit }];
}

/** In the order of their lines. No two touch the same line. */
export function frontmatterMends(skill: ParsedSkill): FrontmatterMend[] {
  const { problem, repairs, fields } = skill.frontmatter;
  if (problem?.kind === "starts-late") return moveToTop(skill, problem.startLine);
  const [fault] = formatFaults(skill);
  if (fault?.rule === "unclosed-frontmatter") return closeFrontmatter(skill, fault.line);
  if (problem || fault?.rule === "merge-conflict") return [];

  const delimiters = repairs
    .filter(({ kind }) => kind === "delimiter")
    .map(({ line }) => ({
      rule: "yaml-delimiter",
      line,
      title: `Leave only --- on line ${line}`,
      edit: { line, endLine: line, lines: ["---"] },
    }));
  const missing = missingFieldMends(skill);
  const values = [...fields.values()].filter((field) => !missing.some(({ line }) => line === field.line));
  return [...delimiters, ...missing, ...values.flatMap((field) => fieldMend(skill, field) ?? [])].sort(
    (left, right) => left.edit.line - right.edit.line,
  );
}
