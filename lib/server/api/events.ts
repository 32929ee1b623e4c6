import { sourceMemory } from "@/lib/capacity/memory";
import type { Progress, RunControl } from "@/lib/model/progress";
import type { StoredKind } from "@/lib/model/report";
import type { WithToken } from "../context";
import { API_HEADERS, created, errorBody, withUrl } from "./responses";
import type { Call } from "./route";

type Work = (control: RunControl) => Promise<WithToken<{ id: string }>>;

/** Proxies close a connection that stays silent for about a minute. */
const KEEP_ALIVE_MS = 15_000;

/** Answers 201 when the work is done, or with its progress meanwhile if the client asks for events. */
export async function createWithProgress(call: Call, kind: StoredKind, work: Work): Promise<Response> {
  const { request, site } = call;
  if (!request.headers.get("accept")?.includes("text/event-stream")) {
    return created(site, kind, await work({ signal: request.signal }));
  }
  return eventStream(call, async (control) => withUrl(site, kind, await work(control)));
}

function eventStream({ request, explain }: Call, work: (control: RunControl) => Promise<unknown>): Response {
  const releaseMemory = sourceMemory.prolong();
  const left = new AbortController();
  const signal = AbortSignal.any([request.signal, left.signal]);

  async function pump(stream: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    let open = true;
    const write = (text: string): void => {
      if (open && !left.signal.aborted) stream.enqueue(Buffer.from(text));
    };
    const send = (event: string, data: unknown): void => write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
    const keepAlive = setInterval(() => write(": working\n\n"), KEEP_ALIVE_MS);
    try {
      send("result", await work({ signal, onProgress: (progress: Progress) => send("progress", progress) }));
    } catch (error) {
      if (!signal.aborted) send("error", errorBody(explain(error)));
    } finally {
      open = false;
      clearInterval(keepAlive);
      releaseMemory();
      if (!left.signal.aborted) stream.close();
    }
  }

  const body = new ReadableStream<Uint8Array>({ start: (stream) => void pump(stream), cancel: () => left.abort() });
  return new Response(body, {
    headers: {
      ...API_HEADERS,
      "content-type": "text/event-stream; charset=utf-8",
      // Compression and proxy buffers would both hold the events back until the end.
      "cache-control": "no-store, no-transform",
      "x-accel-buffering": "no",
    },
  });
}
