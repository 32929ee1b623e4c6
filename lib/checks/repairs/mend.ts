/** Replaces whole lines, which count from 1. An `endLine` just before `line` inserts. */
export interface LineEdit {
  line: number;
  endLine: number;
  lines: string[];
}

/** Replaces `length` characters of one line, from `column`, which counts from 0. */
export interface WordEdit {
  line: number;
  column: number;
  length: number;
  text: string;
}

export type TextEdit = LineEdit | WordEdit;

export type FileChange =
  | { kind: "edit"; edits: TextEdit[] }
  /** Saves the file as UTF-8 without a byte order mark. */
  | { kind: "encoding" }
  | { kind: "line-endings" }
  | { kind: "run-bit" }
  | { kind: "rename"; to: string };

/** A change to one file that clears a finding and needs no judgement. */
export interface Mend {
  title: string;
  file: string;
  change: FileChange;
}
