import { createHash } from "node:crypto";

/** Hashes a download as it passes. `digest` is right once the stream has been read to its end. */
export function digested(source: AsyncIterable<Uint8Array>): { stream: AsyncIterable<Uint8Array>; digest(): string } {
  const hash = createHash("sha256");
  async function* stream(): AsyncGenerator<Uint8Array> {
    for await (const chunk of source) {
      hash.update(chunk);
      yield chunk;
    }
  }
  return { stream: stream(), digest: () => `sha256:${hash.digest("hex")}` };
}
