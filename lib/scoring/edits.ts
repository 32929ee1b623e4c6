import { parseMarkdown } from "@/lib/skill/markdown";
import type { ParsedSkill, TextFile } from "@/lib/skill/parsed-skill";

/** Takes a section, with its heading, out of SKILL.md: to nowhere, or into a new file that a line then points to. */
export interface SectionEdit {
  line: number;
  endLine: number;
  moveTo?: { path: string; pointer: string };
}

function textFile(path: string, lines: string[]): TextFile {
  const text = lines.join("\n");
  return { path, text, bytes: new TextEncoder().encode(text), executable: false };
}

/** The skill as it would be after the edits, which must not overlap. Only SKILL.md is parsed again. */
export function applyEdits(skill: ParsedSkill, edits: SectionEdit[]): ParsedSkill {
  const lines = [...skill.main.lines];
  const added: TextFile[] = [];
  for (const { line, endLine, moveTo } of edits.toSorted((left, right) => right.line - left.line)) {
    const heading = lines[line - 1] ?? "";
    const taken = lines.splice(line - 1, endLine - line + 1, ...(moveTo ? [heading, "", moveTo.pointer, ""] : []));
    if (moveTo) added.push(textFile(moveTo.path, taken));
  }
  const mainFile = textFile(skill.mainFile.path, lines);
  return {
    ...skill,
    mainFile,
    main: parseMarkdown(mainFile.path, lines, skill.frontmatter.endLine),
    files: [...skill.files.map((file) => (file === skill.mainFile ? mainFile : file)), ...added],
  };
}
