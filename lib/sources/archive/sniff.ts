const TAR_BLOCK = 512;

/** By content, as names and content types are often wrong or missing. */
export function formatOf(head: Uint8Array): "zip" | "gzip" | "tar" | "other" {
  const text = (start: number, end: number): string => String.fromCharCode(...head.subarray(start, end));
  if (text(0, 4) === "PK\x03\x04" || text(0, 4) === "PK\x05\x06") return "zip";
  if (text(0, 2) === "\x1f\x8b") return "gzip";
  return text(257, 263) === "ustar\0" || text(257, 265) === "ustar  \0" ? "tar" : "other";
}

/** The first block of a stream, and the stream again from its start. */
export async function peek(
  stream: AsyncIterable<Uint8Array>,
): Promise<{ head: Uint8Array; whole: AsyncIterable<Uint8Array> }> {
  const iterator = stream[Symbol.asyncIterator]();
  const chunks: Uint8Array[] = [];
  for (let length = 0; length < TAR_BLOCK;) {
    const next = await iterator.next();
    if (next.done) break;
    chunks.push(next.value);
    length += next.value.length;
  }
  const head = Buffer.concat(chunks);
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, whole: whole() };
}
