import type { IncomingMessage, ServerResponse } from "node:http";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import type { Services } from "../services";
import { trustProxies } from "./client-address";
import { createPageCache } from "./page-cache";
import { failPage, renderingTo } from "./page-status";
import { type RenderReport, sendPage } from "./report-page";
import { guardRequest } from "./request-guard";
import { CONTENT_SECURITY_POLICY, newNonce, securityHeaders } from "./security-headers";
import type { SendAsset } from "./static-assets";
import { storedPageAt } from "./stored-pages";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface Renderers {
  /** Every route but the two below. */
  next: Handler;
  report: RenderReport;
  asset: SendAsset;
}

const REPORT_PATH = /^\/r\/([^/]+)$/;
const ASSETS_PATH = "/assets/";
const QUIET_PATH = /^\/(?:_next\/|assets\/|api\/health$)/;

const FORWARDING_HEADERS = [
  "forwarded",
  "x-forwarded-for",
  "x-forwarded-host",
  "x-forwarded-port",
  "x-forwarded-proto",
];

function parseAddress(path: string | undefined): URL {
  try {
    const url = new URL(`http://localhost${path?.startsWith("/") ? path : "/"}`);
    decodeURIComponent(url.pathname);
    return url;
  } catch {
    throw new SkillbentoError(
      "invalid-address",
      400,
      "The address has a broken % escape. Check the link and try again.",
    );
  }
}

function sendError(response: ServerResponse, { status, code, message }: SkillbentoError): void {
  if (response.headersSent) response.destroy();
  else
    response
      .writeHead(status, { "content-type": "application/json" })
      .end(JSON.stringify({ error: { code, message } }));
}

/** An id is the only key to an unlisted report, and a query can hold a pasted link, so logs get neither. */
function routeOf(path = "/"): string {
  const [pathname = ""] = path.split("?", 1);
  return pathname.replace(/^(\/(?:r|c|view|api\/(?:reports|collections|imports|jobs)))\/[^/]+/, "$1/:id").slice(0, 200);
}

/** What every request passes through on its way to a renderer. */
export function createFrontHandler(services: Services, renderers: Renderers, isDevelopment: boolean): Handler {
  const { settings, log } = services;
  const peers = trustProxies(settings.trustedProxies);
  const pageCache = createPageCache();

  async function render(request: IncomingMessage, response: ServerResponse, url: URL, nonce: string): Promise<void> {
    if (request.method !== "GET" && request.method !== "HEAD") return renderers.next(request, response);
    const { pathname, searchParams: query } = url;
    if (pathname.startsWith(ASSETS_PATH)) return renderers.asset(request, response, pathname.slice(ASSETS_PATH.length));
    const id = REPORT_PATH.exec(pathname)?.[1];
    if (id === undefined) return renderers.next(request, response);
    return sendPage(request, response, await renderers.report({ id, query, host: request.headers.host, nonce }));
  }

  async function route(request: IncomingMessage, response: ServerResponse, nonce: string): Promise<void> {
    const { headers, method = "GET", socket } = request;
    guardRequest(method, headers, settings);
    headers["x-skillbento-client"] = peers.clientOf(socket.remoteAddress, headers["x-forwarded-for"]?.toString());
    if (!peers.isProxy(socket.remoteAddress)) for (const name of FORWARDING_HEADERS) delete headers[name];

    const url = parseAddress(request.url);
    const answer = (): Promise<void> => render(request, response, url, nonce);
    const page = storedPageAt(url);
    if (!page) return answer();
    let revisions: string[];
    try {
      revisions = await Promise.all(page.ids.map((id) => services.pageRevision(page.kind, id)));
    } catch (error) {
      if (!isSkillbentoError(error)) throw error;
      if (page.isCacheable || error.status !== 404) failPage(error);
      return answer();
    }
    // The router's own requests for part of a page vary by headers that a whole page does not.
    const isWholePage =
      method === "GET" && !Object.keys(headers).some((name) => name === "rsc" || name.startsWith("next-"));
    if (!page.isCacheable || !isWholePage || isDevelopment) return answer();
    return pageCache.serve(request, response, revisions.join(), answer);
  }

  return async (request, response) => {
    const started = performance.now();
    const path = routeOf(request.url);
    response.once("close", () => {
      const entry = {
        method: request.method,
        path,
        status: response.statusCode,
        ms: Math.round(performance.now() - started),
      };
      log[QUIET_PATH.test(path) ? "debug" : "info"](entry, "request");
    });

    const nonce = newNonce();
    const headers = securityHeaders(nonce, isDevelopment, settings.publicUrl);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    // Next reads the nonce for its scripts from the request.
    request.headers[CONTENT_SECURITY_POLICY] = headers[CONTENT_SECURITY_POLICY];
    try {
      await renderingTo(response, () => route(request, response, nonce));
    } catch (error) {
      if (isSkillbentoError(error)) return sendError(response, error);
      log.error({ err: error, path }, "request failed");
      sendError(response, new SkillbentoError("internal-error", 500, "Something went wrong on the server. Try again."));
    }
  };
}
