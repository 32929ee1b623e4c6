import type { z } from "zod";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import type { HttpClient, HttpReply, RequestOptions } from "@/lib/net/http-client";
import { requestedWaitMs } from "@/lib/net/retry";

export function parseJson<Shape>(bytes: Uint8Array, schema: z.ZodType<Shape>): Shape | null {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return null;
  }
}

export function notFoundError(what: string): SkillbentoError {
  const message = `${what} was not found, or it is not public. Check the address, or upload the skill.`;
  return new SkillbentoError("source-not-found", 404, message);
}

export function unexpectedReplyError(host: string, what: string): SkillbentoError {
  return new SkillbentoError("source-failed", 502, `${host} ${what}. Try again later, or upload the skill.`);
}

/** True for success and false for "not here, or not for you". A fault of the host's is thrown. */
export function isFound({ status, headers, url }: HttpReply<unknown>): boolean {
  if (status >= 200 && status < 300) return true;
  const { host } = new URL(url);
  const waitMs = requestedWaitMs(headers);
  if (status === 429 || (status === 403 && waitMs !== null)) {
    const retryAfterSeconds = Math.max(Math.ceil((waitMs ?? 60_000) / 1000), 1);
    const message = `${host} is limiting our requests. Try again in ${retryAfterSeconds} seconds, or upload the skill.`;
    throw new SkillbentoError("source-rate-limited", 503, message, { retryAfterSeconds });
  }
  if (status >= 500) throw unexpectedReplyError(host, `answered with error ${status}`);
  return false;
}

export async function getBytes(http: HttpClient, url: string, options: RequestOptions): Promise<Uint8Array | null> {
  const reply = await http.get(url, options);
  return isFound(reply) ? reply.body : null;
}

const ROUTE_FAULTS = new Set(["source-failed", "source-rate-limited", "source-unreachable", "bad-archive"]);

/** A fault of one route, which another route to the same files may not have. */
export function isRouteFault(error: unknown): error is SkillbentoError {
  return isSkillbentoError(error) && ROUTE_FAULTS.has(error.code);
}

export function isTimeout(error: unknown): error is SkillbentoError {
  return isSkillbentoError(error) && error.code === "source-timeout";
}

/** The host gave nothing, so a copy elsewhere is worth a try. */
export function isWithheld(error: unknown): boolean {
  return isSkillbentoError(error) && (ROUTE_FAULTS.has(error.code) || error.code === "source-not-found");
}

/** For requests that only add certainty: any failure of theirs leaves the answer unknown. */
export async function orNull<Result>(attempt: Promise<Result>): Promise<Result | null> {
  try {
    return await attempt;
  } catch (error) {
    if (isSkillbentoError(error) && error.code !== "offline" && error.code !== "blocked-address") return null;
    throw error;
  }
}

/** The first route that yields anything. If none does, the first fault is thrown, or else the answer is null. */
export async function firstOf<Result>(routes: (() => Promise<Result | null>)[]): Promise<Result | null> {
  let fault: SkillbentoError | undefined;
  for (const route of routes) {
    try {
      const result = await route();
      if (result !== null) return result;
    } catch (error) {
      if (!isRouteFault(error)) throw error;
      fault ??= error;
    }
  }
  if (fault) throw fault;
  return null;
}
