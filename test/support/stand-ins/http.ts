import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";

/** `url` is the outside address that the mirror stands in for. */
export type Handler = (request: IncomingMessage, response: ServerResponse, url: URL) => unknown;

export function send(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array = "",
  headers: OutgoingHttpHeaders = {},
) {
  response.writeHead(status, headers).end(body);
}

export function sendJson(response: ServerResponse, status: number, body: unknown, headers: OutgoingHttpHeaders = {}) {
  send(response, status, JSON.stringify(body), { "content-type": "application/json", ...headers });
}

export function segmentsOf(url: URL) {
  return url.pathname.split("/").slice(1).map(decodeURIComponent);
}
