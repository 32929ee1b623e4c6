import type { IncomingMessage, ServerResponse } from "node:http";
import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import type { Services } from "../services";
import { trustProxies } from "./client-address";
import { createPageCache } from "./page-cache";
import { guardRequest } from "./request-guard";
import { CONTENT_SECURITY_POLICY, securityHeaders } from "./security-headers";
import { storedPageAt } from "./stored-pages";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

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

/** A page component cannot choose its own status, beyond 404. */
function pinStatus(response: ServerResponse, status: number): void {
  Object.defineProperty(response, "statusCode", { get: () => status, set: () => undefined });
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

/** What every request passes through on its way to Next. */
export function createFrontHandler(services: Services, render: Handler, isDevelopment: boolean): Handler {
  const { settings, log } = services;
  const peers = trustProxies(settings.trustedProxies);
  const pageCache = createPageCache();

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { headers, method = "GET", socket } = request;
    guardRequest(method, headers, settings);
    headers["x-skillbento-client"] = peers.clientOf(socket.remoteAddress, headers["x-forwarded-for"]?.toString());
    if (!peers.isProxy(socket.remoteAddress)) for (const name of FORWARDING_HEADERS) delete headers[name];

    const page = storedPageAt(parseAddress(request.url));
    if (!page) return render(request, response);
    let revisions: string[];
    try {
      revisions = await Promise.all(page.ids.map((id) => services.pageRevision(page.kind, id)));
    } catch (error) {
      if (!isSkillbentoError(error)) throw error;
      if (error.status >= 500) response.setHeader("retry-after", "5");
      if (page.isCacheable || error.status !== 404) pinStatus(response, error.status);
      return render(request, response);
    }
    // The router's own requests for part of a page vary by headers that a whole page does not.
    const isWholePage =
      method === "GET" && !Object.keys(headers).some((name) => name === "rsc" || name.startsWith("next-"));
    if (!page.isCacheable || !isWholePage || isDevelopment) return render(request, response);
    return pageCache.serve(request, response, revisions.join(), () => render(request, response));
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
      log[path.startsWith("/_next/") || path === "/api/health" ? "debug" : "info"](entry, "request");
    });

    const headers = securityHeaders(isDevelopment, settings.publicUrl);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    // Next reads the nonce for its scripts from the request.
    request.headers[CONTENT_SECURITY_POLICY] = headers[CONTENT_SECURITY_POLICY];
    try {
      await route(request, response);
    } catch (error) {
      if (isSkillbentoError(error)) return sendError(response, error);
      log.error({ err: error, path }, "request failed");
      sendError(response, new SkillbentoError("internal-error", 500, "Something went wrong on the server. Try again."));
    }
  };
}
