import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";
import { LRUCache } from "lru-cache";

interface CachedPage {
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

const MAX_BYTES = 64 * 1024 * 1024;
const MAX_PAGE_BYTES = 4 * 1024 * 1024;
const LIFETIME_MILLISECONDS = 10 * 60_000;

export interface PageCache {
  /** Answers from the cache, or has `render` answer and keeps what it sent. */
  serve(
    request: IncomingMessage,
    response: ServerResponse,
    revision: string,
    render: () => Promise<void>,
  ): Promise<void>;
}

/** Resolves with the bytes as they went out, compression included; null unless the whole page was sent. */
function record(response: ServerResponse): Promise<CachedPage | null> {
  const chunks: Buffer[] = [];
  for (const method of ["write", "end"] as const) {
    const send = response[method].bind(response) as (...parameters: unknown[]) => never;
    response[method] = (...parameters: unknown[]): never => {
      const [chunk] = parameters;
      if (typeof chunk === "string" || chunk instanceof Uint8Array) chunks.push(Buffer.from(chunk));
      return send(...parameters);
    };
  }
  return new Promise((resolve) => {
    response.once("close", () => {
      if (!response.writableFinished || response.statusCode !== 200) return resolve(null);
      const body = Buffer.concat(chunks);
      const headers = { ...response.getHeaders(), "content-length": body.length };
      resolve({ headers, body });
    });
  });
}

/**
 * A stored report never changes, so rendering it once is enough. The script nonce is kept with the page: it was drawn
 * after the skill's text was stored, so that text cannot know it.
 */
export function createPageCache(): PageCache {
  const pages = new LRUCache<string, CachedPage>({
    maxSize: MAX_BYTES,
    maxEntrySize: MAX_PAGE_BYTES,
    sizeCalculation: (page, key) => page.body.length + key.length + 2_000,
    ttl: LIFETIME_MILLISECONDS,
  });

  return {
    async serve({ url, headers }, response, revision, render) {
      const variants = [
        headers.host,
        headers["x-forwarded-host"],
        headers["x-forwarded-proto"],
        headers["accept-encoding"],
      ];
      const key = JSON.stringify([url, revision, ...variants]);
      const cached = pages.get(key);
      if (cached) {
        response.writeHead(200, cached.headers).end(cached.body);
        return;
      }
      void record(response).then((page) => page && pages.set(key, page));
      await render();
    },
  };
}
