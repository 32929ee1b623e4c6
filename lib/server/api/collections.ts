import { toCsv } from "@/lib/export/csv";
import { SkillbentoError } from "@/lib/model/errors";
import { BODY_LIMITS } from "./body";
import { createWithProgress } from "./events";
import { accepted } from "./jobs";
import { COLLECTION_FORMATS } from "./requests";
import { file, formatOf, json, noContent, withUrl } from "./responses";
import type { Call } from "./route";
import { readSubmission } from "./submission";

export async function createCollection(call: Call): Promise<Response> {
  const { request, services, site, spend } = call;
  await spend("evaluation");
  const submission = await readSubmission(call, BODY_LIMITS.collection);
  if (submission.judge) {
    const message =
      'A model judges one skill at a time. Leave out "judge" here, and send a report to /api/reports/:id/judge.';
    throw new SkillbentoError("invalid-request", 400, message);
  }
  if (/\brespond-async\b/i.test(request.headers.get("prefer") ?? "")) {
    const job = await services.jobs.auditCollection(submission, { signal: request.signal });
    return accepted(site, job, { "preference-applied": "respond-async" });
  }
  return createWithProgress(call, "collection", (control) => services.collections.create(submission, control));
}

export async function getCollection({ services, site, query, param }: Call): Promise<Response> {
  const collection = await services.collections.get(param("id"));
  if (formatOf(query, COLLECTION_FORMATS) === "json") return json(withUrl(site, "collection", collection));
  return file(toCsv(collection.skills, site), "text/csv; charset=utf-8", collection.origin.label, "csv");
}

export async function deleteCollection({ services, param, bearerToken }: Call): Promise<Response> {
  await services.collections.delete(param("id"), bearerToken);
  return noContent();
}
