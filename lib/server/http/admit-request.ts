import type { IncomingMessage, ServerResponse } from "node:http";
import type { Logger } from "pino";

const QUIET_PATH = /^\/(?:_next\/|fonts\/|illustrations\/|api\/health$)/;
/** An event stream says something twice as often. */
const LONGEST_SILENCE_MS = 30_000;
const BROKEN_ADDRESS = {
  error: { code: "invalid-address", message: "The address has a broken % escape. Check the link and try again." },
};

/** An id is the only key to an unlisted report, so the log does not get it. */
function withoutId(pathname: string): string {
  return pathname.replace(/^(\/(?:r|c|view|api\/(?:reports|collections|imports|jobs)))\/[^/]+/, "$1/:id").slice(0, 200);
}

function canDecode(pathname: string): boolean {
  try {
    decodeURIComponent(pathname);
    return true;
  } catch {
    return false;
  }
}

/** Logs a request and records where it came from. False if it has been refused, and must not go on to Next. */
export function admitRequest(request: IncomingMessage, response: ServerResponse, log: Logger): boolean {
  const { method, url = "/", headers, socket } = request;
  // A query can hold a pasted link.
  const [pathname = ""] = url.split("?", 1);
  const started = performance.now();
  response.once("close", () => {
    const path = withoutId(pathname);
    const ms = Math.round(performance.now() - started);
    log[QUIET_PATH.test(path) ? "debug" : "info"]({ method, path, status: response.statusCode, ms }, "request");
  });
  // A reply that nobody reads would stay in memory for good. Before it starts, the server may still be at work.
  response.setTimeout(LONGEST_SILENCE_MS, () => response.headersSent && response.destroy());
  // Next records the socket's address only where the client has sent no such header of its own.
  headers["x-forwarded-for"] = [headers["x-forwarded-for"] ?? [], socket.remoteAddress ?? "unknown"].flat().join(", ");

  if (canDecode(pathname)) return true;
  response.writeHead(400, { "content-type": "application/json" }).end(JSON.stringify(BROKEN_ADDRESS));
  return false;
}
