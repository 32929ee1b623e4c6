import type { Job } from "@/lib/model/job";
import type { Progress, RunControl } from "@/lib/model/progress";
import type { CreatedCollection } from "@/lib/model/report";
import { ApiError, requestJson } from "../forms/submit";

const FIRST_PAUSE_MS = 150;
const LONGEST_PAUSE_MS = 1_000;
const WAITING: Progress = { step: "resolve", message: "Waiting for the audit to start" };

const routeOf = (id: string): string => `/api/jobs/${encodeURIComponent(id)}`;

export const addressOfAudit = (id: string): string => `/audit?${new URLSearchParams({ job: id })}`;

/** Gives the job's id. Until then an upload is only in this browser, so the browser asks before it leaves the page. */
export async function submitAudit(url: string, body: object, signal?: AbortSignal): Promise<string> {
  const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
  if (!("input" in body)) window.addEventListener("beforeunload", warn);
  try {
    const { job } = await requestJson<{ job: Job }>(url, { body, signal, headers: { prefer: "respond-async" } });
    return job.id;
  } finally {
    window.removeEventListener("beforeunload", warn);
  }
}

export async function followAudit(id: string, { signal, onProgress }: RunControl): Promise<CreatedCollection> {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const job = await requestJson<Job<CreatedCollection>>(routeOf(id), { signal });
    if (job.kind !== "collection") throw new ApiError("not-found", "This address is not that of an audit.");
    if (job.result) return job.result;
    if (job.error) throw new ApiError(job.error.code, job.error.message);
    if (job.status === "cancelled") throw new ApiError("cancelled", "This audit was cancelled. Start it again.");
    onProgress?.(job.progress ?? WAITING);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

export function cancelAudit(id: string): Promise<unknown> {
  return requestJson(routeOf(id), { method: "DELETE" });
}
