import { onBehalfOf } from "@/lib/capacity/client";
import { skillMemory, sourceMemory } from "@/lib/capacity/memory";
import { SkillbentoError } from "@/lib/model/errors";
import { explainFailure } from "../failures";
import { clientIdOf } from "../http/client-id";
import { guardRequest } from "../http/request-guard";
import { securityHeaders } from "../http/security-headers";
import type { Allowance } from "../rate-limits";
import { getServices, type Services } from "../services";
import { siteUrl } from "../site-url";
import { discardBody } from "./body";
import { errorResponse } from "./responses";

/** One request, as a handler sees it. */
export interface Call {
  request: Request;
  services: Services;
  /** Whom limits count this request against. */
  client: string;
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

/** The proxy leaves the API alone, so that uploads are streamed, and the guards therefore stand here too. */
async function answer(call: Call, handler: Handler): Promise<Response> {
  try {
    guardRequest(call.request, call.services.settings);
    const counted = (): Promise<Response> => sourceMemory.during(() => skillMemory.during(async () => handler(call)));
    return await onBehalfOf(call.client, counted);
  } catch (error) {
    return errorResponse(call.explain(error));
  } finally {
    void discardBody(call.request);
  }
}

function respondWith(handler: Handler): RouteHandler {
  return async (request, { params }) => {
    const call = callOf(request, ((await params) ?? {}) as Record<string, string>);
    const response = await answer(call, handler);
    for (const [name, value] of Object.entries(securityHeaders(call.services.settings)))
      response.headers.set(name, value);
    return response;
  };
}

function callOf(request: Request, params: Record<string, string>): Call {
  const { headers, signal } = request;
  const services = getServices();
  const client = clientIdOf(headers);
  return {
    request,
    services,
    client,
    query: new URL(request.url).searchParams,
    site: siteUrl(headers),
    bearerToken: /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1],
    param: (name) => params[name] ?? "",
    spend: (allowance) => services.rateLimits.spend(allowance, client),
    explain: (error) =>
      signal.aborted
        ? new SkillbentoError("cancelled", 499, "The request was cancelled. Send it again to get a result.")
        : explainFailure(error, services.log),
  };
}
