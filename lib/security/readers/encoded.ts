import { unzipSync } from "node:zlib";
import { unescape } from "@/lib/skill/scripts/escapes";
import { runFinder } from "../runs";

const MIN_BLOB_LENGTH = 24;
const MAX_DECODED_BYTES = 1_000_000;
const ESCAPED_RUN = /(?:\\x[\da-fA-F]{2}){8,4000}|(?:\\u00[\da-fA-F]{2}){8,4000}|(?:%[\da-fA-F]{2}){12,4000}/g;

const base64Runs = runFinder(/[A-Za-z\d+/]/, MIN_BLOB_LENGTH);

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

/** Encoders wrap their output at 64 or 76 characters, so full lines are joined. */
function blobsIn(text: string): [start: number, end: number][] {
  const blobs: [number, number][] = [];
  let continuesAt = -1;
  for (const [start, end] of base64Runs(text)) {
    const isFullLine = text[end] === "\n" && end - start >= 60 && (end - start) % 4 === 0;
    const rest = isFullLine ? (/^\n[A-Za-z\d+/]{1,23}(?==|\n|$)/.exec(text.slice(end, end + 26))?.[0].length ?? 0) : 0;
    const previous = blobs.at(-1);
    if (previous && start === continuesAt) previous[1] = end + rest;
    else blobs.push([start, end + rest]);
    continuesAt = isFullLine ? end + 1 : -1;
  }
  return blobs;
}

/** Every encoded stretch of a text that decodes to words, in order. */
export function payloadsIn(text: string): { offset: number; text: string }[] {
  const payloads: { offset: number; text: string | null }[] = [];
  for (const [start, end] of blobsIn(text)) payloads.push({ offset: start, text: decodeBlob(text.slice(start, end)) });
  const mayHoldEscapes = ["\\x", "\\u00", "%2", "%6"].some((mark) => text.includes(mark));
  for (const { 0: run, index } of mayHoldEscapes ? text.matchAll(ESCAPED_RUN) : [])
    payloads.push({ offset: index, text: unescape(run.replaceAll("%", "\\x")) });
  return payloads
    .flatMap(({ offset, text: words }) =>
      words && (/\s/.test(words) || decodeBlob(words) !== null) && /[a-z]{2}/i.test(words)
        ? { offset, text: words }
        : [],
    )
    .sort((left, right) => left.offset - right.offset);
}
