import { blankBadge, toBadge } from "@/lib/export/badge";
import { isSkillbentoError } from "@/lib/model/errors";
import type { Evaluation } from "@/lib/model/evaluation";

const HEADERS = {
  "content-type": "image/svg+xml; charset=utf-8",
  // Image proxies such as GitHub's must ask again each time, or an old or deleted result would live on.
  "cache-control": "no-cache",
  "x-robots-tag": "noindex",
};

const FAILURES: Record<number, string> = { 404: "not checked", 410: "deleted" };

/** A failure is a badge too, under its own status, since whoever asks has an image to fill. */
export async function badgeResponse(load: () => Promise<{ evaluation: Evaluation } | null>): Promise<Response> {
  const failure = (status: number): Response =>
    new Response(blankBadge(FAILURES[status] ?? "unavailable"), { status, headers: HEADERS });
  try {
    const report = await load();
    return report ? new Response(toBadge(report.evaluation), { headers: HEADERS }) : failure(404);
  } catch (error) {
    if (isSkillbentoError(error)) return failure(error.status);
    throw error;
  }
}
