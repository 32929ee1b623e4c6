import { answerBadge, blankBadge, toBadge } from "@/lib/export/badge";
import { isSkillbentoError } from "@/lib/model/errors";
import type { Evaluation } from "@/lib/model/evaluation";
import { withFitChoice } from "@/lib/scoring/verdict";
import { fitChoiceFrom } from "./fit-query";

const HEADERS = {
  "content-type": "image/svg+xml; charset=utf-8",
  // Image proxies such as GitHub's must ask again each time, or an old or deleted result would live on.
  "cache-control": "no-cache",
  "x-robots-tag": "noindex",
};

const FAILURES: Record<number, string> = { 404: "not checked", 410: "deleted" };

function badgeFor(evaluation: Evaluation, query: URLSearchParams): string {
  if (query.get("show") === "answer") return answerBadge(evaluation);
  const choice = fitChoiceFrom(query);
  return toBadge(Object.keys(choice).length > 0 ? withFitChoice(evaluation, choice) : evaluation);
}

/** A failure is a badge too, under its own status, since whoever asks has an image to fill. */
export async function badgeResponse(
  request: Request,
  load: () => Promise<{ evaluation: Evaluation } | null>,
): Promise<Response> {
  const failure = (status: number): Response =>
    new Response(blankBadge(FAILURES[status] ?? "unavailable"), { status, headers: HEADERS });
  try {
    const report = await load();
    if (!report) return failure(404);
    return new Response(badgeFor(report.evaluation, new URL(request.url).searchParams), { headers: HEADERS });
  } catch (error) {
    if (isSkillbentoError(error)) return failure(error.status);
    throw error;
  }
}
