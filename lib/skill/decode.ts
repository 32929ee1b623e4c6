import { isUtf8 } from "node:buffer";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { extensionOf, languageOf } from "./scripts/languages";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

export interface DecodedText {
  /** Without a leading byte order mark, every line ending as LF. */
  text: string;
  encoding: Encoding;
  hasByteOrderMark: boolean;
  lineEnding: "lf" | "crlf" | "cr";
}

const SNIFFED_BYTES = 8_192;

/** An interpreter takes the bytes as they are, whatever mark leads them. Only PowerShell honours one. */
function isRunAsBytes(path: string): boolean {
  const extension = extensionOf(path);
  return extension === "" || (languageOf(path, "") !== null && !/^ps[md]?1$/.test(extension));
}

function encodingOf(bytes: Uint8Array, path?: string): Encoding {
  return path !== undefined && isRunAsBytes(path) ? "utf-8" : (getBOMEncoding(bytes) ?? "utf-8");
}

/** Reads a file as its reader does: as UTF-8, or by its byte order mark. `path` tells a script from other text. */
export function decodeText(bytes: Uint8Array, path?: string): DecodedText {
  const encoding = encodingOf(bytes, path);
  const text = new TextDecoder(encoding).decode(bytes);
  const hasByteOrderMark = getBOMEncoding(bytes) === encoding;
  if (!text.includes("\r")) return { text, encoding, hasByteOrderMark, lineEnding: "lf" };
  const lineEnding = text.includes("\r\n") ? "crlf" : text.includes("\n") ? "lf" : "cr";
  return { text: text.replace(/\r\n?/g, "\n"), encoding, hasByteOrderMark, lineEnding };
}

/** Git's test: a zero near the start. */
export function looksBinary(bytes: Uint8Array, path?: string): boolean {
  return decodeText(bytes.subarray(0, SNIFFED_BYTES), path).text.includes("\0");
}

/** The first line that holds bytes which are not UTF-8, in a file that is read as UTF-8. */
export function undecodableLine(bytes: Uint8Array, path: string): number | null {
  if (encodingOf(bytes, path) !== "utf-8" || isUtf8(bytes)) return null;
  const lines = Buffer.from(bytes)
    .toString("latin1")
    .split(/\r\n?|\n/);
  return lines.findIndex((line) => !isUtf8(Buffer.from(line, "latin1"))) + 1;
}
