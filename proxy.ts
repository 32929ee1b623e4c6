import { type NextRequest, NextResponse } from "next/server";
import { attempt } from "@/app/_shared/attempt";
import { checkPage, FAILURE_HEADER, failureHeader } from "@/app/_shared/page-failure";
import { isBusy } from "@/lib/capacity/busy";
import { onBehalfOf } from "@/lib/capacity/client";
import { errorResponse, retryHeader } from "@/lib/server/api/responses";
import { clientIdOf } from "@/lib/server/http/client-id";
import { entityTag, hasCopy, REVALIDATE } from "@/lib/server/http/entity-tags";
import { guardRequest } from "@/lib/server/http/request-guard";
import { CONTENT_SECURITY_POLICY, securityHeaders } from "@/lib/server/http/security-headers";
import { getServices } from "@/lib/server/services";

// Next reads a whole body before it runs the proxy, so the API, which streams uploads, applies the guards by itself.
export const config = { matcher: "/((?!api/|api$|_next/|fonts/|illustrations/|icon.svg$).*)" };

const IMAGE_PATH = /\.(?:png|svg)$/;

export async function proxy(request: NextRequest): Promise<Response> {
  const { settings, rateLimits } = getServices();
  const headers = securityHeaders(settings);
  const { error: refusal } = await attempt(async () => guardRequest(request, settings));
  if (refusal) return errorResponse(refusal, headers);

  const forwarded = { headers: new Headers(request.headers) };
  // Next reads the nonce for its scripts from the request.
  forwarded.headers.set(CONTENT_SECURITY_POLICY, headers[CONTENT_SECURITY_POLICY]);
  forwarded.headers.delete(FAILURE_HEADER);

  const client = clientIdOf(request.headers);
  const { value: revision, error } = await attempt(async () => {
    await rateLimits.spend("read", client);
    return onBehalfOf(client, () => checkPage(request));
  });
  const isImage = IMAGE_PATH.test(request.nextUrl.pathname);

  if (error) {
    forwarded.headers.set(FAILURE_HEADER, failureHeader(error));
    const failure = { status: error.status, headers: { ...headers, ...retryHeader(error) }, request: forwarded };
    if (error.status !== 429 && !isBusy(error)) return NextResponse.next(failure);
    return isImage ? errorResponse(error, headers) : NextResponse.rewrite(new URL("/problem", request.url), failure);
  }
  if (revision === null || process.env.NODE_ENV === "development")
    return NextResponse.next({ headers, request: forwarded });

  // An image's route says for itself how it may be cached.
  const caching = { etag: entityTag(revision), ...(!isImage && REVALIDATE) };
  // With no policy of its own, since the reader's copy must keep the nonce that its scripts carry.
  if (hasCopy(request, caching.etag)) return new Response(null, { status: 304, headers: caching });
  return NextResponse.next({ headers: { ...headers, ...caching }, request: forwarded });
}
