import type { IncomingMessage, ServerResponse } from "node:http";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";

export type Encoding = "br" | "gzip" | "identity";

/** A page is compressed while its reader waits, and an asset once for all readers. */
const LEVELS = { quick: { br: 4, gzip: 4 }, small: { br: 9, gzip: 9 } };
/** Room for a whole page, so that it takes one trip to the thread pool. */
const CHUNK_BYTES = 64 * 1024;

export function encodingFor({ headers }: Pick<IncomingMessage, "headers">): Encoding {
  const accepted = (headers["accept-encoding"]?.toString().toLowerCase() ?? "")
    .split(",")
    .map((entry) => entry.split(";").map((part) => part.trim()))
    .flatMap(([name, weight = ""]) => (/^q=0(?:\.0*)?$/.test(weight) ? [] : [name]));
  return (["br", "gzip"] as const).find((name) => accepted.includes(name)) ?? "identity";
}

export async function encode(body: Buffer, encoding: Encoding, effort: keyof typeof LEVELS): Promise<Buffer> {
  if (encoding === "identity") return body;
  const level = LEVELS[effort][encoding];
  if (encoding === "gzip") return promisify(gzip)(body, { level, chunkSize: CHUNK_BYTES });
  const params = { [constants.BROTLI_PARAM_QUALITY]: level, [constants.BROTLI_PARAM_SIZE_HINT]: body.length };
  return promisify(brotliCompress)(body, { params, chunkSize: CHUNK_BYTES });
}

export function sendEncoded(
  response: ServerResponse,
  headers: Record<string, string>,
  encoding: Encoding,
  body: Buffer,
): void {
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  if (encoding !== "identity") response.setHeader("content-encoding", encoding);
  response.setHeader("vary", "accept-encoding").setHeader("content-length", body.length).end(body);
}
