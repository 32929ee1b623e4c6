import type { AbsentFile } from "@/lib/model/package";
import type { DecodedText } from "./decode";
import type { Frontmatter } from "./frontmatter";

export interface SourceFile {
  path: string;
  bytes: Uint8Array;
  /** Undefined where the source does not record file modes. */
  executable?: boolean;
  /** Decoded, without a leading byte order mark, every line ending as LF. Null for a binary file. */
  text: string | null;
}

export interface TextFile extends SourceFile {
  text: string;
}

/** One run of text in a Markdown file, in reading order. */
export interface Block {
  kind: "heading" | "paragraph" | "list-item" | "table-header" | "table-row" | "code" | "html";
  /**
   * Prose is plain text on one line, whatever its wrapping, with inline code kept in backticks and table cells
   * joined by " | ". Code and HTML are verbatim.
   */
  text: string;
  /** For a fenced code block, the line of the opening fence. */
  line: number;
  endLine: number;
  /** Index into the document's `sections`. */
  section: number;
  inlineCode: string[];
  links: string[];
  /** Headings: 1 to 6. List items: how deep the list is nested, from 1. */
  depth?: number;
  ordered?: boolean;
  quoted?: boolean;
  /** Code only, in lower case; empty when the fence names none. */
  language?: string;
  /** Code only: the line on which `text` starts. */
  textLine?: number;
  cells?: string[];
}

/** A heading and what follows it up to the next heading of any depth. The first section has no heading (depth 0). */
export interface Section {
  heading: string;
  depth: number;
  line: number;
  endLine: number;
  /** Without the heading itself. */
  blocks: Block[];
}

export interface MarkdownDocument {
  path: string;
  /** Every line of the file, frontmatter included: `lines[n - 1]` is line n. */
  lines: string[];
  /** The first line after the frontmatter. */
  bodyLine: number;
  blocks: Block[];
  sections: Section[];
}

/** A skill, parsed once for every check. */
export interface ParsedSkill {
  folderName: string | null;
  /** The frontmatter's name, else the folder's, else "unnamed-skill". */
  name: string;
  /** Empty when there is none. */
  description: string;
  /** False when the skill switches automatic invocation off. */
  autoInvoked: boolean;
  frontmatter: Frontmatter;
  /** How SKILL.md was saved. */
  saved: Omit<DecodedText, "text">;
  mainFile: TextFile;
  main: MarkdownDocument;
  /** Every file, SKILL.md included, by path. */
  files: SourceFile[];
  absent: AbsentFile[];
  /** Parses a text file as Markdown, once. */
  markdown(file: TextFile): MarkdownDocument;
}

export function isTextFile(file: SourceFile): file is TextFile {
  return file.text !== null;
}

export function isMarkdownPath(path: string): boolean {
  return /\.(?:md|mdx|markdown|mdc)$/i.test(path);
}
