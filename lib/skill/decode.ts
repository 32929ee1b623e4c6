export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "utf-32" | "windows-1252" | "gb18030" | "shift_jis";

export interface DecodedText {
  /** Without a leading byte order mark, every line ending as LF. */
  text: string;
  encoding: Encoding;
  hasByteOrderMark: boolean;
  lineEnding: "lf" | "crlf" | "cr";
}

const SNIFFED_BYTES = 8_192;
const COUNTED_BYTES = 512;
const strictUtf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

function startsWith(bytes: Uint8Array, ...prefix: number[]): boolean {
  return prefix.every((byte, index) => bytes[index] === byte);
}

function wideEncodingOf(bytes: Uint8Array): Encoding | null {
  if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff)) return "utf-32";
  if (startsWith(bytes, 0xff, 0xfe)) return "utf-16le";
  if (startsWith(bytes, 0xfe, 0xff)) return "utf-16be";

  // Without a mark, mostly Latin UTF-16 shows as printable bytes that alternate with zeros.
  const pairs = Math.min(bytes.length, 256) >> 1;
  if (pairs < 4 || !bytes.subarray(0, pairs * 2).includes(0)) return null;
  const isPrintable = (byte: number): boolean => byte >= 9 && byte < 127;
  let little = 0;
  let big = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const [first, second] = [bytes[pair * 2] ?? 0, bytes[pair * 2 + 1] ?? 0];
    if (second === 0 && isPrintable(first)) little++;
    if (first === 0 && isPrintable(second)) big++;
  }
  if (little > pairs * 0.6 && big === 0) return "utf-16le";
  return big > pairs * 0.6 && little === 0 ? "utf-16be" : null;
}

/** TextDecoder has no UTF-32, which PowerShell can write. */
function decodeUtf32(bytes: Uint8Array): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const characters: string[] = [];
  for (let offset = 0; offset + 4 <= bytes.length; offset += 4) {
    const codePoint = view.getUint32(offset, bytes[0] === 0xff);
    characters.push(String.fromCodePoint(codePoint <= 0x10ffff ? codePoint : 0xfffd));
  }
  return characters.join("");
}

/** Western code pages put a lone high byte among ASCII letters; East Asian ones put them in runs. */
function legacyEncodingOf(bytes: Uint8Array): Encoding {
  let high = 0;
  let inRuns = 0;
  let kanaLeads = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] ?? 0;
    if (byte < 0x80) continue;
    high++;
    if ((bytes[index + 1] ?? 0) >= 0x80 || (bytes[index - 1] ?? 0) >= 0x80) inRuns++;
    if (byte === 0x82 || byte === 0x83) kanaLeads++;
  }
  if (inRuns < high * 0.6) return "windows-1252";
  return kanaLeads > high * 0.15 ? "shift_jis" : "gb18030";
}

/** Node 20 decodes windows-1252 as Latin-1, which loses the curly quotes and dashes at 0x80 to 0x9F. */
const WINDOWS_1252_HIGH = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

function decodeAs(bytes: Uint8Array, encoding: Encoding): string {
  if (encoding === "utf-32") return decodeUtf32(bytes);
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  if (encoding !== "windows-1252") return text;
  return text.replace(/[\u0080-\u009f]/g, (control) => WINDOWS_1252_HIGH.charAt(control.charCodeAt(0) - 0x80));
}

function decodeNarrow(bytes: Uint8Array): { raw: string; encoding: Encoding } {
  try {
    return { raw: strictUtf8.decode(bytes), encoding: "utf-8" };
  } catch {
    // UTF-8 with a damaged byte or two is still UTF-8: its other accented letters decode.
    const lossy = decodeAs(bytes, "utf-8");
    const damaged = lossy.match(/\ufffd/g)?.length ?? 0;
    const intact = lossy.match(/[\u0080-\ufffc]/g)?.length ?? 0;
    if (intact > damaged * 4) return { raw: lossy, encoding: "utf-8" };
    const encoding = legacyEncodingOf(bytes);
    return { raw: decodeAs(bytes, encoding), encoding };
  }
}

/** Reads bytes as text, whatever they hold, in the encodings that editors and shells really save. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const wide = wideEncodingOf(bytes);
  const { raw, encoding } = wide ? { raw: decodeAs(bytes, wide), encoding: wide } : decodeNarrow(bytes);
  const hasByteOrderMark = raw.startsWith("\ufeff");
  const text = hasByteOrderMark ? raw.slice(1) : raw;
  if (!text.includes("\r")) return { text, encoding, hasByteOrderMark, lineEnding: "lf" };
  const lineEnding = text.includes("\r\n") ? "crlf" : text.includes("\n") ? "lf" : "cr";
  return { text: text.replace(/\r\n?/g, "\n"), encoding, hasByteOrderMark, lineEnding };
}

/** Git's test, a zero byte near the start, plus a share of control bytes that no text has. */
export function looksBinary(bytes: Uint8Array): boolean {
  if (wideEncodingOf(bytes)) return false;
  if (bytes.subarray(0, SNIFFED_BYTES).includes(0)) return true;
  const head = bytes.subarray(0, COUNTED_BYTES);
  let controls = 0;
  for (let index = 0; index < head.length; index++) {
    const byte = head[index] ?? 0;
    if (byte < 8 || (byte > 13 && byte < 27)) controls++;
  }
  return controls > 2 && controls > head.length * 0.03;
}
