import type { PackageFile } from "@/lib/model/package";
import { decodeText } from "@/lib/skill/decode";
import type { FileChange, TextEdit } from "./mend";

const BYTE_ORDER_MARK = "\ufeff";

/** A file's text as it is saved, with its byte order mark and its line endings. */
export function savedText({ path, bytes }: PackageFile): string {
  return new TextDecoder(decodeText(bytes.subarray(0, 4), path).encoding, { ignoreBOM: true }).decode(bytes);
}

function applyEdits(text: string, edits: TextEdit[]): string {
  const mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const lines = text.slice(mark.length).split(/(?<=\n|\r(?!\n))/);
  const ending = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  // From the end backwards, so that each edit leaves the places of the others as they were.
  const placeOf = (edit: TextEdit): number => ("column" in edit ? edit.column : edit.endLine < edit.line ? -2 : -1);
  for (const edit of edits.toSorted((left, right) => right.line - left.line || placeOf(right) - placeOf(left))) {
    const index = edit.line - 1;
    if ("column" in edit) {
      const line = lines[index] ?? "";
      lines[index] = line.slice(0, edit.column) + edit.text + line.slice(edit.column + edit.length);
      continue;
    }
    if (index === lines.length && !/[\r\n]$/.test(lines.at(-1) ?? "")) lines[index - 1] += ending;
    lines.splice(index, edit.endLine - index, ...edit.lines.map((line) => line + ending));
  }
  return mark + lines.join("");
}

/** The file with all of the changes made. Its edits must not overlap. */
export function applyChanges(file: PackageFile, changes: FileChange[]): PackageFile {
  const has = (kind: FileChange["kind"]): boolean => changes.some((change) => change.kind === kind);
  const changed = { ...file, ...(has("run-bit") && { executable: true }) };
  for (const change of changes) if (change.kind === "rename") changed.path = change.to;
  if (!has("edit") && !has("encoding") && !has("line-endings")) return changed;

  let text = applyEdits(
    savedText(file),
    changes.flatMap((change) => (change.kind === "edit" ? change.edits : [])),
  );
  if (has("encoding") && text.startsWith(BYTE_ORDER_MARK)) text = text.slice(1);
  if (has("line-endings")) text = text.replace(/\r\n?/g, "\n");
  return { ...changed, bytes: Buffer.from(text) };
}
