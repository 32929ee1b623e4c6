import { processWide } from "@/lib/capacity/process-wide";
import { newId, sha256 } from "@/lib/store/ids";

/** A reader may keep a copy, but must ask each time, so that a deleted report does not live on. */
export const REVALIDATE = { "cache-control": "private, no-cache" };

/** For what is drawn from stored records at this revision. A restart changes it, as the code or settings may have. */
export function entityTag(revision: string): string {
  return `W/"${sha256(processWide("start-id", newId) + revision).slice(0, 24)}"`;
}

export function hasCopy({ method, headers }: Request, tag: string): boolean {
  return (method === "GET" || method === "HEAD") && (headers.get("if-none-match")?.includes(tag) ?? false);
}
