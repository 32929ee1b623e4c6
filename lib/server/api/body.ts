import { isUtf8 } from "node:buffer";
import type { z } from "zod";
import { SkillbentoError } from "@/lib/model/errors";
import { describeSize, MEGABYTE } from "@/lib/model/sizes";
import { busy } from "../failures";

export const BODY_LIMITS = {
  small: MEGABYTE,
  /** A SKILL.md of the largest size, with room for JSON's escapes. */
  text: 8 * MEGABYTE,
  /** A skill of the largest size in base64. */
  skill: 70 * MEGABYTE,
  collection: 100 * MEGABYTE,
};

/** What the bodies of all requests under way may add up to. Small ones are always let in. */
const MEMORY_BUDGET = 200 * MEGABYTE;
/** Parsing millions of tiny values takes seconds and gigabytes. 5,000 skills of 30 files each have fewer than this. */
const MAX_JSON_VALUES = 500_000;

// On globalThis because Next may give each route its own copy of this module.
const KEY = Symbol.for("skillbento.bodies");
const bodies = ((globalThis as { [KEY]?: Map<Request, number> })[KEY] ??= new Map<Request, number>());

/** Refuses an oversize body by its declared length, or else as soon as too much of it has arrived. */
export async function readBody(request: Request, limit: number): Promise<Buffer> {
  if (Number(request.headers.get("content-length")) > limit) throw tooLarge(limit);
  if ((request.headers.get("content-encoding") ?? "identity") !== "identity") {
    throw new SkillbentoError("unsupported-media-type", 415, "Send the body as it is, with no Content-Encoding.");
  }
  // Never cancelled, since that would close the connection before the client has read the refusal.
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    size += chunk.value.length;
    if (size > limit) throw tooLarge(limit);
    if (size > BODY_LIMITS.small) reserve(request, size);
    chunks.push(chunk.value);
  }
  return Buffer.concat(chunks, size);
}

function reserve(request: Request, size: number): void {
  bodies.set(request, size);
  const total = [...bodies.values()].reduce((sum, bytes) => sum + bytes, 0);
  if (total <= MEMORY_BUDGET) return;
  releaseBody(request);
  throw busy("The server is taking in too many large uploads.");
}

export function releaseBody(request: Request): void {
  bodies.delete(request);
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
