import { modelRunChoicesSchema, type Job, type ModelRunChoices } from "@/lib/model/job";
import type { JobState } from "../jobs";
import { maskOptions } from "../mask-options";
import { BODY_LIMITS, parseJson, readBody, validate } from "./body";
import { json, withUrl } from "./responses";
import type { Call } from "./route";

function publish(site: string, { id, result, ...job }: JobState): Job {
  const kind = job.kind === "judge" ? "report" : "collection";
  return { id, url: `${site}/api/jobs/${id}`, ...job, result: result && withUrl(site, kind, result) };
}

export function accepted(site: string, state: JobState, headers: Record<string, string> = {}): Response {
  const job = publish(site, state);
  return json({ job }, 202, { ...headers, location: job.url });
}

export async function getJob({ services, site, param }: Call): Promise<Response> {
  return json(publish(site, await services.jobs.get(param("id"))));
}

export async function cancelJob({ services, site, param }: Call): Promise<Response> {
  return json(publish(site, await services.jobs.cancel(param("id"))));
}

export async function getModelOffer({ services, param }: Call): Promise<Response> {
  return json(await services.jobs.modelOffer(param("id"), {}));
}

async function readChoices(request: Request): Promise<ModelRunChoices> {
  const body = await readBody(request, BODY_LIMITS.text);
  return maskOptions(validate(modelRunChoicesSchema, body.length === 0 ? {} : parseJson(body)));
}

export async function estimateModelRun({ request, services, param, spend }: Call): Promise<Response> {
  await spend("light");
  return json(await services.jobs.modelOffer(param("id"), await readChoices(request)));
}

export async function runModelOnReport({
  request,
  services,
  site,
  param,
  bearerToken,
  spend,
}: Call): Promise<Response> {
  await spend("evaluation");
  return accepted(site, await services.jobs.runModelOnReport(param("id"), await readChoices(request), bearerToken));
}
