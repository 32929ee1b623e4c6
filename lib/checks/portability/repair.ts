import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Repair } from "@/lib/model/gates";
import { fieldText } from "@/lib/skill/frontmatter";
import type { ParsedSkill } from "@/lib/skill/parsed-skill";
import type { FrontmatterField } from "@/lib/skill/yaml-fields";
import { nameFaults, validNameFrom } from "../gates/name-gate";
import { isTextOfWrongType } from "./field-faults";
import { textLostToComment } from "./syntax-faults";

/** Replaces `line` to `endLine`. */
interface Edit {
  line: number;
  endLine: number;
  lines: string[];
  change: string;
}

/** A JSON string is also a valid double-quoted YAML scalar. */
const quoted = (text: string): string => JSON.stringify(text);

function repairedName({ name, folderName }: ParsedSkill): string | null {
  if (folderName !== null && folderName !== "" && validNameFrom(folderName) === folderName) return folderName;
  const needsRepair = nameFaults(name, 1).length > 0 || /^-|-$|--/.test(name);
  return (needsRepair && validNameFrom(name)) || null;
}

function fieldEdit(skill: ParsedSkill, field: FrontmatterField): Edit | null {
  const { key, line, endLine, value } = field;
  const { frontmatter, main } = skill;
  const rewrite = (text: string, change: string): Edit => ({ line, endLine, lines: [`${key}: ${text}`], change });
  const repairs = frontmatter.repairs.filter((repair) => "key" in repair && repair.key === key).map(({ kind }) => kind);
  const text = fieldText(frontmatter, key);

  const name = key === "name" && text !== "" ? repairedName(skill) : null;
  if (name !== null && name !== text) {
    return rewrite(/^[a-z]+-/.test(name) ? name : quoted(name), `Change the name to "${name}"`);
  }
  if (key === "allowed-tools" && Array.isArray(value) && value.every((tool) => typeof tool === "string")) {
    return rewrite(quoted(value.join(" ")), "Write allowed-tools as one string");
  }
  const lost = textLostToComment(field, main.lines);
  if (lost) return rewrite(quoted(`${text} ${lost}`), `Quote ${key}, so that the text after # is kept`);

  const holdsBlock = main.lines.slice(line, endLine).length > 0 && /:\s*$/.test(main.lines[line - 1] ?? "");
  const isMisread = isTextOfWrongType(field) && field.style !== "nested";
  // A broken nested block is not text, and quoting it would change its meaning.
  const isRecoveredText = field.style === "recovered" && (!holdsBlock || key === "description");
  if (isMisread || isRecoveredText) return rewrite(quoted(text), `Quote the value of ${key}`);
  if (typeof value === "string" && (repairs.includes("missing-space") || repairs.includes("unindented-line"))) {
    return rewrite(quoted(text), `Write ${key} as one quoted value`);
  }
  if (!repairs.includes("tab-indent")) return null;
  const lines = main.lines
    .slice(line - 1, endLine)
    .map((each) => each.replace(/^[\t ]+/, (indent) => indent.replaceAll("\t", "  ")));
  return { line, endLine, lines, change: `Indent ${key} with spaces` };
}

function editsOf(skill: ParsedSkill): Edit[] {
  const { frontmatter, main } = skill;
  if (frontmatter.problem) {
    if (frontmatter.problem.kind !== "starts-late") return [];
    const start = frontmatter.problem.startLine - 1;
    const end = main.lines.findIndex((line, index) => index > start && line.trim() === "---");
    const above = main.lines.slice(0, start).filter((line) => line.trim() !== "");
    // A fence around the whole file has a second half somewhere below, so moving the first would not mend it.
    if (end === -1 || above.some((line) => /^\s*(?:```|~~~)/.test(line))) return [];
    const lines = [...main.lines.slice(start, end + 1), ...above];
    return [{ line: 1, endLine: end + 1, lines, change: "Move the frontmatter to line 1" }];
  }
  const delimiters = frontmatter.repairs
    .filter((repair) => repair.kind === "delimiter")
    .map(({ line }): Edit => ({ line, endLine: line, lines: ["---"], change: `Leave only --- on line ${line}` }));
  return [...delimiters, ...[...frontmatter.fields.values()].flatMap((field) => fieldEdit(skill, field) ?? [])];
}

/** Null when there is nothing mechanical to mend, or the file is saved in a way that a text patch cannot express. */
export function proposeRepair(skill: ParsedSkill): Repair | null {
  const { saved, mainFile } = skill;
  if (saved.encoding !== "utf-8" || saved.lineEnding === "cr") return null;
  const edits = editsOf(skill).sort((left, right) => left.line - right.line);
  if (edits.length === 0 && !saved.hasByteOrderMark) return null;

  // The patch is against the bytes as saved, with their byte order mark and line endings.
  const before = new TextDecoder("utf-8", { ignoreBOM: true }).decode(mainFile.bytes);
  const lines = before.replace(/^\ufeff/, "").split("\n");
  if (lines.length !== skill.main.lines.length) return null;
  for (const edit of edits.toReversed()) {
    const ending = lines[edit.line - 1]?.endsWith("\r") ? "\r" : "";
    lines.splice(edit.line - 1, edit.endLine - edit.line + 1, ...edit.lines.map((line) => line + ending));
  }
  const after = lines.join("\n");
  if (after === before) return null;
  const diff = createTwoFilesPatch(`a/${mainFile.path}`, `b/${mainFile.path}`, before, after, undefined, undefined, {
    context: 2,
    headerOptions: FILE_HEADERS_ONLY,
    maxEditLength: 500,
  });
  if (diff === undefined) return null;
  return {
    changes: [...(saved.hasByteOrderMark ? ["Remove the byte order mark"] : []), ...edits.map((edit) => edit.change)],
    diff,
  };
}
