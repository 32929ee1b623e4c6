import type { ServerResponse } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";

/** Sends the chunks as fast as they are taken, and stops when the client hangs up. */
export async function sendChunks(response: ServerResponse, chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>) {
  await pipeline(Readable.from(chunks, { objectMode: false }), response).catch(() => {});
}

export function* forever(chunk: Uint8Array, first: Uint8Array = chunk) {
  yield first;
  for (;;) yield chunk;
}

export function trickle(response: ServerResponse) {
  const timer = setInterval(() => response.write("-"), 20);
  response.on("close", () => clearInterval(timer));
}
