import { promisify } from "node:util";
import { brotliCompress, brotliDecompress, constants } from "node:zlib";

/** Higher levels take many times as long, for a few percent. */
const QUALITY = 5;

/** JSON as it is stored: compressed, off the main thread. */
export function packJson(json: string): Promise<Buffer> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: QUALITY, [constants.BROTLI_PARAM_SIZE_HINT]: json.length };
  return promisify(brotliCompress)(json, { params });
}

export function pack(value: unknown): Promise<Buffer> {
  return packJson(JSON.stringify(value));
}

/** A row that was written before storage format 3 has no `packed`, and its JSON is plain text. */
export interface PackedRow {
  packed: Buffer | null;
  plain: string;
}

export async function unpack<Value>({ packed, plain }: PackedRow): Promise<Value> {
  return JSON.parse(packed === null ? plain : (await promisify(brotliDecompress)(packed)).toString()) as Value;
}
