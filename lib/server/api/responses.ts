import { SkillbentoError } from "@/lib/model/errors";
import type { Receipt, StoredKind } from "@/lib/model/report";
import type { WithToken } from "../context";

/** A deleted report must not live on in a cache, nor an unlisted one turn up in a search engine. */
export const API_HEADERS = { "cache-control": "no-store", "x-robots-tag": "noindex" };

const USUAL_WAIT_SECONDS: Record<number, number> = { 429: 30, 502: 5, 503: 30, 504: 5, 507: 30 };
const PAGES: Record<StoredKind, string> = { report: "r", collection: "c", import: "view" };

export function json(body: unknown, status = 200, headers: Record<string, string> = {}): Response {
  return Response.json(body, { status, headers: { ...API_HEADERS, ...headers } });
}

export function noContent(): Response {
  return new Response(null, { status: 204, headers: API_HEADERS });
}

/** `name` is a stranger's text, so only plain characters of it reach the header. */
export function file(body: string, contentType: string, name: string, extension: string): Response {
  const safeName =
    name
      .replace(/[^a-z0-9]+/gi, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 64) || "skill";
  const disposition = `inline; filename="${safeName}.${extension}"`;
  return new Response(body, {
    headers: { ...API_HEADERS, "content-type": contentType, "content-disposition": disposition },
  });
}

export function errorBody({ code, message, details }: SkillbentoError): { error: Record<string, unknown> } {
  return { error: { code, message, ...details } };
}

export function retryHeader({ status, details }: SkillbentoError): Record<string, string> {
  const wait = details.retryAfterSeconds ?? USUAL_WAIT_SECONDS[status];
  return typeof wait === "number" ? { "retry-after": String(Math.ceil(wait)) } : {};
}

export function errorResponse(error: SkillbentoError, headers: Record<string, string> = {}): Response {
  return json(errorBody(error), error.status, {
    ...headers,
    ...retryHeader(error),
    ...(error.status === 401 && { "www-authenticate": "Bearer" }),
    ...(error.status === 408 && { connection: "close" }),
  });
}

export function withUrl<Stored extends { id: string }>(
  site: string,
  kind: StoredKind,
  { id, ...rest }: Stored,
): Omit<Stored, "id"> & Pick<Receipt, "id" | "url"> {
  return { id, url: `${site}/${PAGES[kind]}/${id}`, ...rest };
}

export function created(site: string, kind: StoredKind, stored: WithToken<{ id: string }>): Response {
  const body = withUrl(site, kind, stored);
  return json(body, 201, { location: body.url });
}

export function formatOf<Format extends string>(query: URLSearchParams, formats: readonly Format[]): Format {
  const wanted = query.get("format") ?? "json";
  const format = formats.find((candidate) => candidate === wanted);
  if (format !== undefined) return format;
  throw new SkillbentoError("invalid-request", 400, `Set "format" to one of: ${formats.join(", ")}.`);
}
