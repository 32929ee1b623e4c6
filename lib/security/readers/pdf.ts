import { inflateSync } from "node:zlib";
import { unescape } from "@/lib/skill/scripts/escapes";
import { latin1 } from "./binary";

const MAX_INFLATED_BYTES = 20_000_000;
const ACTIVE_CONTENT = /\/(?:JavaScript|Launch|EmbeddedFile|Encrypt)\b/;
const SHOWN_TEXT = /\(((?:[^()\\]|\\[^]){1,500})\)|(-\d{3}|\bT[dDm*]\b)|(\bET\b)/g;

interface PdfReading {
  /** The text that is stored as plain characters. */
  text: string;
  /** Some text is stored as glyph numbers, or some stream could not be opened. */
  isPartial: boolean;
  /** It holds a script, an attachment or encryption. */
  isActive: boolean;
}

/** Not a PDF reader: enough to see plain text on the pages and whether anything in the file can run. */
export function readPdf(bytes: Uint8Array): PdfReading {
  const raw = latin1(bytes);
  const reading: PdfReading = { text: "", isPartial: false, isActive: ACTIVE_CONTENT.test(raw) };
  let allowance = MAX_INFLATED_BYTES;
  for (let start = raw.indexOf("stream"); start !== -1;) {
    const end = raw.indexOf("endstream", start);
    if (end === -1) break;
    const dictionary =
      raw
        .slice(Math.max(0, start - 300), start)
        .split(" obj")
        .at(-1) ?? "";
    let content = /\/Image|\/Length1/.test(dictionary) ? "" : raw.slice(start + 6, end).trimStart();
    if (content && dictionary.includes("/Filter")) {
      try {
        content = latin1(inflateSync(Buffer.from(content, "latin1"), { maxOutputLength: Math.max(1, allowance) }));
        allowance -= content.length;
      } catch (error) {
        if (error instanceof RangeError) allowance = 0;
        [content, reading.isPartial] = ["", true];
      }
    }
    reading.isActive ||= ACTIVE_CONTENT.test(content);
    if (/\bBT\b/.test(content)) {
      reading.isPartial ||= /> ?\]? ?T[jJ]|\(\\?0/.test(content);
      for (const [, shown, gap] of content.matchAll(SHOWN_TEXT))
        reading.text += shown ? unescape(shown) : gap ? " " : "\n";
    }
    start = raw.indexOf("stream", end + 9);
  }
  return reading;
}
