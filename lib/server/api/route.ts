import { isSkillbentoError, SkillbentoError } from "@/lib/model/errors";
import { explainFailure } from "../failures";
import { clientOf } from "../http/client-address";
import { guardRequest } from "../http/request-guard";
import { securityHeaders } from "../http/security-headers";
import type { Allowance } from "../rate-limits";
import { getServices, type Services } from "../services";
import { siteUrl } from "../site-url";
import { releaseBody } from "./body";
import { errorResponse } from "./responses";

/** One request, as a handler sees it. */
export interface Call {
  request: Request;
  services: Services;
  query: URLSearchParams;
  /** The base of share links. */
  site: string;
  bearerToken: string | undefined;
  param(name: string): string;
  /** Counts this request against the client's rate limit. */
  spend(allowance: Allowance): Promise<void>;
  /** Logs an error if it is the server's fault, and gives what to tell the client. */
  explain(error: unknown): SkillbentoError;
}

export type Handler = (call: Call) => Promise<Response> | Response;

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE" | "OPTIONS";
type RouteHandler = (request: Request, context: { params: Promise<unknown> }) => Promise<Response>;

/** Gives Next a handler for every method, so that a wrong one gets a JSON error like any other failure. */
export function route(handlers: Partial<Record<Method, Handler>>, otherwise?: Handler): Record<Method, RouteHandler> {
  const methods = Object.keys(handlers);
  const allow = [...methods, ...(handlers.GET ? ["HEAD"] : []), "OPTIONS"].join(", ");
  const wrongMethod: Handler = ({ request }) => {
    if (request.method === "OPTIONS") return new Response(null, { status: 204, headers: { allow } });
    const message = `This route does not take ${request.method}. Use ${methods.join(" or ")}.`;
    return errorResponse(new SkillbentoError("method-not-allowed", 405, message), { allow });
  };
  const serve = (method: Method): RouteHandler => respondWith(handlers[method] ?? otherwise ?? wrongMethod);
  return {
    GET: serve("GET"),
    POST: serve("POST"),
    PUT: serve("PUT"),
    PATCH: serve("PATCH"),
    DELETE: serve("DELETE"),
    OPTIONS: serve("OPTIONS"),
  };
}

function secured(response: Response, { services }: Call): Response {
  for (const [name, value] of Object.entries(securityHeaders(services.settings))) response.headers.set(name, value);
  return response;
}

/** The proxy leaves the API alone, so that uploads are streamed, and the guards therefore stand here too. */
function respondWith(handler: Handler): RouteHandler {
  return async (request, { params }) => {
    let call: Call | undefined;
    let response: Response | undefined;
    try {
      call = callOf(request, ((await params) ?? {}) as Record<string, string>);
      guardRequest(request, call.services.settings);
      response = await handler(call);
      return secured(response, call);
    } catch (error) {
      if (call) return secured(errorResponse(call.explain(error)), call);
      if (isSkillbentoError(error)) return errorResponse(error);
      throw error;
    } finally {
      // An event stream's work goes on after this, and lets go of the body itself.
      if (!response?.headers.get("content-type")?.startsWith("text/event-stream")) releaseBody(request);
    }
  };
}

function callOf(request: Request, params: Record<string, string>): Call {
  const { headers, signal } = request;
  const services = getServices();
  return {
    request,
    services,
    query: new URL(request.url).searchParams,
    site: siteUrl(headers),
    bearerToken: /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1],
    param: (name) => params[name] ?? "",
    spend: (allowance) => services.rateLimits.spend(allowance, clientOf(headers, services.settings.trustedProxies)),
    explain: (error) =>
      signal.aborted
        ? new SkillbentoError("cancelled", 499, "The request was cancelled. Send it again to get a result.")
        : explainFailure(error, services.log),
  };
}
