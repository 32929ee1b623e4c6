import { sourceMemory } from "@/lib/capacity/memory";
import { MEGABYTE } from "@/lib/model/sizes";
import { API_HEADERS } from "./responses";

/** A reply to HEAD, or to a client that has gone, is neither read nor cancelled. */
const LONGEST_HOLD_MS = 60_000;

/** For a reply that holds a skill's files. It counts against the client's memory until it has been sent. */
export function largeJson(body: unknown): Response {
  const bytes = Buffer.from(JSON.stringify(body));
  const headers = { ...API_HEADERS, "content-type": "application/json" };
  if (bytes.length <= MEGABYTE) return new Response(bytes, { headers });

  sourceMemory.hold(bytes.length);
  const release = sourceMemory.prolong();
  setTimeout(release, LONGEST_HOLD_MS).unref();
  let sent = 0;
  const stream = new ReadableStream<Uint8Array>({
    pull(controller) {
      controller.enqueue(bytes.subarray(sent, (sent += MEGABYTE)));
      if (sent < bytes.length) return;
      controller.close();
      release();
    },
    cancel: release,
  });
  return new Response(stream, { headers });
}
