import type { StoredKind } from "@/lib/model/report";
import { entityTag, hasCopy, REVALIDATE } from "../http/entity-tags";
import { API_HEADERS } from "./responses";
import type { Handler } from "./route";

/** Limits a read of the stored record with the route's id, and answers 304 to a client whose copy is current. */
export function storedRead(kind: StoredKind, handler: Handler): Handler {
  return async (call) => {
    await call.spend("read");
    const etag = entityTag(await call.services.pageRevision(kind, call.param("id")));
    const response = hasCopy(call.request, etag)
      ? new Response(null, { status: 304, headers: API_HEADERS })
      : await handler(call);
    for (const [name, value] of Object.entries({ ...REVALIDATE, etag })) response.headers.set(name, value);
    return response;
  };
}
