/** Replaces `length` characters of a line, or whole lines where `endLine` is set. Lines count from 1, columns from 0. */
export type TextEdit =
  | { line: number; column: number; length: number; text: string }
  /** An `endLine` just before `line` inserts. */
  | { line: number; endLine: number; lines: string[] };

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
