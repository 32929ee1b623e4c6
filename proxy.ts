import { type NextRequest, NextResponse } from "next/server";
import { attempt } from "@/app/_shared/attempt";
import { checkPage, FAILURE_HEADER, failureHeader } from "@/app/_shared/page-failure";
import { errorResponse, retryHeader } from "@/lib/server/api/responses";
import { guardRequest } from "@/lib/server/http/request-guard";
import { CONTENT_SECURITY_POLICY, securityHeaders } from "@/lib/server/http/security-headers";
import { getServices } from "@/lib/server/services";

// Next reads a whole body before it runs the proxy, so the API, which streams uploads, applies the guards by itself.
export const config = { matcher: "/((?!api/|api$|_next/|fonts/|illustrations/).*)" };

export async function proxy(request: NextRequest): Promise<Response> {
  const { settings } = getServices();
  const headers = securityHeaders(settings);
  const { error: refusal } = await attempt(async () => guardRequest(request, settings));
  if (refusal) return errorResponse(refusal, headers);

  const forwarded = new Headers(request.headers);
  // Next reads the nonce for its scripts from the request.
  forwarded.set(CONTENT_SECURITY_POLICY, headers[CONTENT_SECURITY_POLICY]);
  forwarded.delete(FAILURE_HEADER);

  const { error } = await attempt(() => checkPage(request));
  if (!error) return NextResponse.next({ headers, request: { headers: forwarded } });
  forwarded.set(FAILURE_HEADER, failureHeader(error));
  return NextResponse.next({
    status: error.status,
    headers: { ...headers, ...retryHeader(error) },
    request: { headers: forwarded },
  });
}
