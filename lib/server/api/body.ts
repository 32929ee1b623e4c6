import { isUtf8 } from "node:buffer";
import type { z } from "zod";
import { sourceMemory } from "@/lib/capacity/memory";
import { SkillbentoError } from "@/lib/model/errors";
import { describeSize, KILOBYTE, MEGABYTE } from "@/lib/model/sizes";

export const BODY_LIMITS = {
  small: MEGABYTE,
  /** A SKILL.md of the largest size, with room for JSON's escapes. */
  text: 8 * MEGABYTE,
  /** A skill of the largest size in base64. */
  skill: 70 * MEGABYTE,
  collection: 100 * MEGABYTE,
};

/** An upload must bring this much in each period, or end. One that stalls would hold its memory for minutes. */
const SLOWEST_UPLOAD = { bytes: 64 * KILOBYTE, seconds: 10 };
/** How much of a refused body is still read and thrown away. */
const MAX_DISCARDED_BYTES = 2 * BODY_LIMITS.collection;
/** Parsing millions of tiny values takes seconds and gigabytes. 5,000 skills of 30 files each have fewer than this. */
const MAX_JSON_VALUES = 500_000;

/** Refuses an oversize body by its declared length, or else as soon as too much of it has arrived. */
export async function readBody(request: Request, limit: number): Promise<Buffer> {
  if (Number(request.headers.get("content-length")) > limit) throw tooLarge(limit);
  if ((request.headers.get("content-encoding") ?? "identity") !== "identity") {
    throw new SkillbentoError("unsupported-media-type", 415, "Send the body as it is, with no Content-Encoding.");
  }
  if (!request.body) return Buffer.alloc(0);
  const reader = request.body.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  let isStalled = false;
  let sizeAtLastCheck = 0;
  const paceCheck = setInterval(() => {
    isStalled = size - sizeAtLastCheck < SLOWEST_UPLOAD.bytes;
    sizeAtLastCheck = size;
    // This fails the read that is waiting. Cancelling would close the connection before the refusal is sent.
    if (isStalled) reader.releaseLock();
  }, SLOWEST_UPLOAD.seconds * 1_000);
  try {
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      size += chunk.value.length;
      if (size > limit) throw tooLarge(limit);
      sourceMemory.hold(chunk.value.length);
      chunks.push(chunk.value);
    }
    return Buffer.concat(chunks, size);
  } catch (error) {
    throw isStalled ? stalled() : error;
  } finally {
    clearInterval(paceCheck);
    reader.releaseLock();
  }
}

/** A browser reads no reply until it has sent its whole body, so the rest of a refused one has to be taken from it. */
export async function discardBody(request: Request): Promise<void> {
  try {
    const reader = request.body?.getReader();
    for (let size = 0; reader && size < MAX_DISCARDED_BYTES;) {
      const { done, value } = await reader.read();
      if (done) return;
      size += value.length;
    }
    await reader?.cancel();
  } catch {
    // The client has gone, which ends the upload too.
  }
}

function stalled(): SkillbentoError {
  const message = `The upload brought less than ${describeSize(SLOWEST_UPLOAD.bytes)} in ${SLOWEST_UPLOAD.seconds} seconds. Check your connection and send it again.`;
  return new SkillbentoError("upload-stalled", 408, message);
}

function tooLarge(limit: number): SkillbentoError {
  const message = `The request is larger than this route's limit of ${describeSize(limit)}. Send less, or give a link to it.`;
  return new SkillbentoError("body-too-large", 413, message, { limitBytes: limit });
}

export async function readJson<Schema extends z.ZodType>(
  request: Request,
  schema: Schema,
  limit: number,
): Promise<z.output<Schema>> {
  return validate(schema, parseJson(await readBody(request, limit)));
}

export function parseJson(body: Buffer): unknown {
  if (body.length > MAX_JSON_VALUES && hasTooManyValues(body)) {
    const message = `The body holds more than ${MAX_JSON_VALUES.toLocaleString("en")} JSON values. Send the files as an archive.`;
    throw new SkillbentoError("body-too-large", 413, message);
  }
  // Decoding would replace the bad bytes, and the report would be about other text than was sent.
  if (!isUtf8(body)) throw new SkillbentoError("invalid-json", 400, "The body is not UTF-8. Send the JSON as UTF-8.");
  // The text and its values are each as large again as the body.
  sourceMemory.hold(2 * body.length);
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    const message = `The body is ${body.length === 0 ? "empty" : "not valid JSON"}. Send a JSON object, as /api/openapi.json describes.`;
    throw new SkillbentoError("invalid-json", 400, message);
  }
}

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

function hasTooManyValues(body: Buffer): boolean {
  let values = 0;
  let inString = false;
  for (let at = 0; at < body.length && values <= MAX_JSON_VALUES; at++) {
    const byte = body[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === COMMA || byte === BRACKET || byte === BRACE) values++;
  }
  return values > MAX_JSON_VALUES;
}

/** Many clients write an unset field as null. */
function withoutNullFields(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null));
}

/** Names up to three fields that are wrong. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(withoutNullFields(value));
  if (result.success) return result.data;
  const problems = result.error.issues
    .slice(0, 3)
    .map(({ path, message }) => `${path.length === 0 ? "The body" : `"${path.join(".")}"`}: ${message}.`);
  throw new SkillbentoError("invalid-request", 400, `${problems.join(" ")} Correct the request and send it again.`);
}
