import { setTimeout as sleep } from "node:timers/promises";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import { MEGABYTE } from "@/lib/model/sizes";
import { offlineError, replyTooLargeError, timeoutError, unreachableError, type NetworkRoute } from "./network-errors";
import { backoffMs, retryDelayMs } from "./retry";
import type { Exchange, Transport, TransportSettings } from "./transport";
import { startWatchdog, type Watchdog } from "./watchdog";

interface HttpSettings extends Omit<TransportSettings, "mirror"> {
  mirror?: string | null;
  offline?: boolean;
  githubToken?: string | null;
  /** How long a reply may stall or trickle. */
  stallMs?: number;
  /** Multiplies every time limit. */
  patience?: number;
}

export interface RequestOptions {
  /** Not passed on when a redirect leaves the origin. */
  headers?: Record<string, string>;
  maxBytes?: number;
  /** Keep the first `maxBytes` of a longer reply instead of refusing it. */
  truncate?: boolean;
  /** For everything: redirects, retries and the body. */
  timeoutMs?: number;
  retries?: number;
  /** Opt-in, so that a pasted link alone can never read what only the token may see. */
  withGithubToken?: boolean;
  signal?: AbortSignal;
}

export interface HttpReply<Body = Uint8Array> {
  status: number;
  /** Names are in lower case. */
  headers: Record<string, string>;
  /** After redirects, and never the mirror's. */
  url: string;
  body: Body;
}

/** Any status is returned. Failures are thrown as `SkillbentoError`, or as the reason of the caller's signal. */
export interface HttpClient {
  readonly offline: boolean;
  readonly hasGithubToken: boolean;
  /** For a caller that sets a deadline of its own over several requests. */
  readonly patience: number;
  get(url: string, options?: RequestOptions): Promise<HttpReply>;
  /** The connection ends with `read`, whether or not it took the whole body. */
  stream<Result>(
    url: string,
    options: RequestOptions,
    read: (reply: HttpReply<AsyncIterable<Uint8Array>>) => Promise<Result>,
  ): Promise<Result>;
}

const DEFAULTS = { maxBytes: 10 * MEGABYTE, timeoutMs: 20_000, retries: 2, stallMs: 10_000 };

interface Call {
  url: URL;
  options: RequestOptions;
  watchdog: Watchdog;
  route: NetworkRoute;
}

function explain(error: unknown, { url, options, watchdog, route }: Call): unknown {
  if (options.signal?.aborted) return options.signal.reason;
  if (isSkillbentoError(error)) return error;
  return watchdog.signal.aborted ? timeoutError(url.host) : unreachableError(url.host, error, route);
}

async function* limitedBody({ body, headers }: Exchange, call: Call): AsyncGenerator<Uint8Array> {
  const { maxBytes = DEFAULTS.maxBytes, truncate } = call.options;
  if (!truncate && Number(headers["content-length"]) > maxBytes) throw replyTooLargeError(call.url.host, maxBytes);
  let room = maxBytes;
  try {
    call.watchdog.waiting();
    for await (const chunk of body as AsyncIterable<Buffer>) {
      call.watchdog.received(chunk.length);
      if (chunk.length > room) {
        if (!truncate) throw replyTooLargeError(call.url.host, maxBytes);
        yield chunk.subarray(0, room);
        return;
      }
      room -= chunk.length;
      yield chunk;
      call.watchdog.waiting();
    }
    call.watchdog.reset();
  } catch (error) {
    throw explain(error, call);
  }
}

async function withRetries(send: () => Promise<Exchange>, call: Call): Promise<Exchange> {
  const { watchdog, options } = call;
  for (let attempt = 0; ; attempt++) {
    const mayRetry = attempt < (options.retries ?? DEFAULTS.retries);
    let delay: number | null;
    try {
      watchdog.waiting();
      const reply = await send().finally(watchdog.reset);
      delay = retryDelayMs(reply.status, reply.headers, attempt);
      if (!mayRetry || delay === null || delay >= watchdog.remainingMs()) return reply;
      reply.body.destroy();
    } catch (error) {
      if (!mayRetry || watchdog.signal.aborted || isSkillbentoError(error)) throw error;
      delay = backoffMs(attempt);
    }
    await sleep(delay, undefined, { signal: watchdog.signal });
  }
}

export async function readAll(body: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of body) chunks.push(chunk);
  return Buffer.concat(chunks);
}

export function createHttpClient(settings: HttpSettings = {}): HttpClient {
  const { offline = false, patience = 1, stallMs = DEFAULTS.stallMs * patience } = settings;
  const mirror = settings.mirror?.replace(/\/+$/, "") || undefined;
  const route: NetworkRoute = mirror ? "mirror" : settings.proxy ? "proxy" : "direct";
  let transport: Promise<Transport> | undefined;

  const stream: HttpClient["stream"] = async (address, options, read) => {
    if (!URL.canParse(address)) {
      throw new SkillbentoError("invalid-url", 422, "That is not a valid web address. Check it and try again.");
    }
    const url = new URL(address);
    if (offline) throw offlineError(url.host);
    // Loaded on first use: a check of local files never pays for undici.
    transport ??= import("./transport").then(({ createTransport }) => createTransport({ ...settings, mirror }));
    const send = await transport;
    options.signal?.throwIfAborted();

    const watchdog = startWatchdog((options.timeoutMs ?? DEFAULTS.timeoutMs) * patience, stallMs, options.signal);
    const call = { url, options, watchdog, route };
    const githubToken = (options.withGithubToken && settings.githubToken) || undefined;
    try {
      const outgoing = { headers: options.headers, githubToken, signal: watchdog.signal };
      const reply = await withRetries(() => send(url, outgoing), call).catch((error: unknown) => {
        throw explain(error, call);
      });
      return await read({ ...reply, body: limitedBody(reply, call) });
    } finally {
      watchdog.stop();
    }
  };

  return {
    offline,
    patience,
    hasGithubToken: Boolean(settings.githubToken),
    stream,
    get: (url, options = {}) => stream(url, options, async (reply) => ({ ...reply, body: await readAll(reply.body) })),
  };
}
