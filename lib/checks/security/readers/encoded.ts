import { unzipSync } from "node:zlib";
import { unescape } from "@/lib/skill/scripts/escapes";

const MIN_BLOB_LENGTH = 24;
const MAX_DECODED_BYTES = 1_000_000;
const ESCAPED_RUN = /(?:\\x[\da-fA-F]{2}){8,4000}|(?:\\u00[\da-fA-F]{2}){8,4000}|(?:%[\da-fA-F]{2}){12,4000}/g;

const IN_BLOB = new Uint8Array(128).map((_, code) => Number(/[A-Za-z\d+/]/.test(String.fromCharCode(code))));
const isBlobCharacter = (text: string, index: number): boolean => IN_BLOB[text.charCodeAt(index)] === 1;

function inflated(bytes: Buffer): Buffer {
  if (
    !(bytes[0] === 0x1f && bytes[1] === 0x8b) &&
    !(bytes[0] === 0x78 && bytes.length > 2 && bytes.readUInt16BE(0) % 31 === 0)
  )
    return bytes;
  try {
    return unzipSync(bytes, { maxOutputLength: Math.min(MAX_DECODED_BYTES, bytes.length * 50) });
  } catch {
    return bytes;
  }
}

function asText(encoded: Buffer): string | null {
  const bytes = inflated(encoded);
  // PowerShell's encoded commands are UTF-16.
  const encoding = bytes[1] === 0 && bytes[3] === 0 ? "utf16le" : "utf8";
  const isText =
    bytes.length >= 2 && !/[\ufffd\0-\x08\x0e-\x1f]/.test(bytes.subarray(0, 48).toString(encoding).slice(0, 12));
  const text = isText ? bytes.toString(encoding) : "";
  return isText && (text.match(/[\ufffd\0-\x08\x0e-\x1f]/g)?.length ?? 0) <= text.length / 50 ? text : null;
}

/** The text behind base64 or hexadecimal, compressed or not. Null where it is not text. */
export function decodeBlob(blob: string): string | null {
  if (/[^\w+/=\s-]/.test(blob)) return null;
  return (
    (/[^\da-f\s]/i.test(blob) ? null : asText(Buffer.from(blob.replace(/\s/g, ""), "hex"))) ??
    asText(Buffer.from(blob, "base64"))
  );
}

/** Probes one character in every `MIN_BLOB_LENGTH`, so ordinary text is mostly skipped. */
function* blobsIn(text: string): Generator<[start: number, end: number]> {
  for (let probe = MIN_BLOB_LENGTH - 1; probe < text.length;) {
    let start = probe + 1;
    while (start > probe + 1 - MIN_BLOB_LENGTH && isBlobCharacter(text, start - 1)) start--;
    if (start > probe + 1 - MIN_BLOB_LENGTH) {
      probe = start + MIN_BLOB_LENGTH - 1;
      continue;
    }
    let end = probe;
    // Encoders wrap their output at 64 or 76 characters.
    for (
      let lineStart = start;
      isBlobCharacter(text, end) || (text[end] === "\n" && end - lineStart >= 60 && (end - lineStart) % 4 === 0);
      end++
    ) {
      if (text[end] === "\n") lineStart = end + 1;
    }
    yield [start, end];
    probe = end + MIN_BLOB_LENGTH;
  }
}

/** Every encoded stretch of a text that decodes to words, in order. */
export function payloadsIn(text: string): { offset: number; text: string }[] {
  const payloads: { offset: number; text: string | null }[] = [];
  for (const [start, end] of blobsIn(text)) payloads.push({ offset: start, text: decodeBlob(text.slice(start, end)) });
  for (const { 0: run, index } of text.matchAll(ESCAPED_RUN))
    payloads.push({ offset: index, text: unescape(run.replaceAll("%", "\\x")) });
  return payloads
    .flatMap(({ offset, text: words }) =>
      words && /\s/.test(words) && /[a-z]{2}/i.test(words) ? { offset, text: words } : [],
    )
    .sort((left, right) => left.offset - right.offset);
}
