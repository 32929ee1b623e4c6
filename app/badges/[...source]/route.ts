import { badgeResponse } from "@/lib/server/badge-response";
import { getServices } from "@/lib/server/services";

/** Serves `/s/<source>/badge.svg`, which is rewritten to here because nothing can follow a catch-all segment. */
export async function GET(request: Request, { params }: { params: Promise<{ source: string[] }> }): Promise<Response> {
  const { source } = await params;
  return badgeResponse(request, () => getServices().reports.latest(source.join("/")));
}
