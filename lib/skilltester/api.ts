import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import type { z } from "zod";
import type { CatalogueDetail, CataloguePage } from "@/lib/model/catalogue";
import { CATALOGUE_PARAMETERS, type CatalogueQuery } from "@/lib/model/catalogue-query";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import type { RunControl } from "@/lib/model/progress";
import type { HttpClient } from "@/lib/net/http-client";
import { createSharedWork } from "@/lib/net/shared-work";
import { hasScore, readScores } from "./read-scores";

const BASE_URL = "https://skilltester.ai/api/skills";
const MAX_CONCURRENT_REQUESTS = 4;
const MAX_REPLY_BYTES = 4 * 1024 * 1024;
const CACHE_BYTES = 16 * 1024 * 1024;
const CACHE_MS = 10 * 60_000;

/** SkillTester's two endpoints. Replies are allow-listed, but their prose may still hold server paths. */
export interface Api {
  list(query: CatalogueQuery, signal: AbortSignal): Promise<CataloguePage>;
  detail(source: string, name: string, signal: AbortSignal): Promise<CatalogueDetail>;
}

// The schemas load with the first reply, so that a command that asks nothing never starts zod.
async function pageSchema(): Promise<z.ZodType<CataloguePage>> {
  return (await import("@/lib/model/catalogue")).cataloguePageSchema;
}

async function resultSchema(): Promise<z.ZodType<CatalogueDetail>> {
  return (await import("@/lib/model/catalogue")).catalogueDetailSchema.refine(
    (detail) => Boolean(detail.result?.meta?.description) || hasScore(readScores(detail)),
  );
}

function unavailable(cause: string, details: Record<string, unknown> = {}): SkillbentoError {
  return new SkillbentoError("skilltester-unavailable", 502, `SkillTester ${cause}. Try again later.`, details);
}

function notFound(): SkillbentoError {
  return new SkillbentoError("not-tested", 404, "SkillTester has no result under this source and name. Check both.");
}

function segment(text: string): string {
  // A URL parser resolves dot segments however they are encoded, which would leave the endpoint.
  if (/^\.{0,2}$/.test(text)) throw notFound();
  return encodeURIComponent(wellFormed(text));
}

/** `encodeURIComponent` throws on half a surrogate pair. */
function wellFormed(text: string): string {
  return Buffer.from(text).toString();
}

function parseJson(body: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    return undefined;
  }
}

export function createApi(http: HttpClient): Api {
  const limit = pLimit(MAX_CONCURRENT_REQUESTS);
  const share = createSharedWork();

  /** Only a reply that has passed its schema reaches the cache, so an outage is never remembered. */
  function endpoint<Reply extends object>(
    schema: () => Promise<z.ZodType<Reply>>,
    whenMissing: () => SkillbentoError,
  ): (url: string, signal: AbortSignal) => Promise<Reply> {
    const cache = new LRUCache<string, Reply>({ maxSize: CACHE_BYTES, ttl: CACHE_MS });
    const request = async (url: string, { signal }: RunControl): Promise<Reply> => {
      const { status, body } = await limit(() => {
        signal?.throwIfAborted();
        return http.get(url, {
          headers: { accept: "application/json" },
          maxBytes: MAX_REPLY_BYTES,
          retries: 0,
          signal,
        });
      }).catch(() => Promise.reject(unavailable("could not be reached")));
      if (status === 404) throw whenMissing();
      if (status !== 200) throw unavailable(`answered with status ${status}`, { upstreamStatus: status });
      const reply = (await schema()).safeParse(parseJson(body));
      if (!reply.success) throw unavailable("sent a reply of an unexpected shape");
      cache.set(url, reply.data, { size: body.length + url.length });
      return reply.data;
    };

    return async (url, signal) => {
      if (http.offline) {
        throw new SkillbentoError("offline", 503, "Outside requests are switched off, so SkillTester was not asked.");
      }
      try {
        return cache.get(url) ?? (await share(url, { signal }, (control) => request(url, control)));
      } catch (error) {
        throw isSkillbentoError(error) ? error : unavailable("did not answer in time");
      }
    };
  }

  const list = endpoint(pageSchema, () => unavailable("answered with status 404"));
  const detail = endpoint(resultSchema, notFound);
  return {
    list(query, signal) {
      const pairs = CATALOGUE_PARAMETERS.flatMap((key) => {
        const value = String(query[key] ?? "");
        return value === "" ? [] : [`${key}=${encodeURIComponent(wellFormed(value))}`];
      });
      return list(pairs.length > 0 ? `${BASE_URL}?${pairs.join("&")}` : BASE_URL, signal);
    },
    detail: async (source, name, signal) => detail(`${BASE_URL}/${segment(source)}/${segment(name)}`, signal),
  };
}
