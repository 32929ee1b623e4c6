import { useEffect, useState } from "react";
import type { CreatedReport } from "@/lib/bento/stored-report";
import type { Job } from "@/lib/model/job";
import { remember } from "../forms/recent";
import { asApiError, requestJson } from "../forms/submit";

export type ModelJob = Job<CreatedReport>;

interface ModelJobControl {
  job: ModelJob | null;
  /** A job is being started, or is known and has not ended. */
  isActive: boolean;
  error: string | null;
  start(body: object, operatorToken: string): void;
  cancel(): void;
}

const POLL_MILLISECONDS = 1_000;
/** The job or its report is no longer there. Any other failure may pass, as when the server restarts. */
const FINAL_ERRORS = ["not-found", "deleted"];

// The id gives the new report's delete token, so it stays out of the address, which people share.
const keyFor = (reportId: string): string => `skillbento.judge-job.${reportId}`;

/** Without storage the job still runs; only a reload loses sight of it. */
function withStorage<Result>(action: (storage: Storage) => Result): Result | null {
  try {
    return action(localStorage);
  } catch {
    return null;
  }
}

function rememberResult({ id, evaluation, deleteToken }: CreatedReport): void {
  remember({ kind: "report", id, name: evaluation.skill.name, verdict: evaluation.verdict, deleteToken });
}

/** Follows the report's job, across reloads of the page and restarts of the server. Browser only. */
export function useModelJob(reportId: string): ModelJobControl {
  const [jobId, setJobId] = useState(() => withStorage((storage) => storage.getItem(keyFor(reportId))));
  const [job, setJob] = useState<ModelJob | null>(null);
  const [isStarting, setIsStarting] = useState(false);
  const [error, setError] = useState<string | null>(null);

  useEffect(() => {
    if (jobId === null) return;
    const stopped = new AbortController();
    let timer: number | undefined;
    const finish = (): void => {
      withStorage((storage) => storage.removeItem(keyFor(reportId)));
      setJobId(null);
    };
    const poll = async (): Promise<void> => {
      try {
        const latest = await requestJson<ModelJob>(`/api/jobs/${encodeURIComponent(jobId)}`, {
          signal: stopped.signal,
        });
        setJob(latest);
        setError(latest.error?.message ?? null);
        if (latest.result) rememberResult(latest.result);
        if (latest.status !== "queued" && latest.status !== "running") return finish();
      } catch (cause) {
        if (stopped.signal.aborted) return;
        const { code, message } = asApiError(cause);
        const isFinal = FINAL_ERRORS.includes(code);
        setError(
          isFinal ? message : "The server is not answering. The analysis is stored, and goes on when it is back.",
        );
        if (isFinal) return finish();
      }
      timer = window.setTimeout(() => void poll(), POLL_MILLISECONDS);
    };
    void poll();
    return () => {
      stopped.abort();
      clearTimeout(timer);
    };
  }, [jobId, reportId]);

  const showError = (cause: unknown): void => setError(asApiError(cause).message);
  return {
    job,
    isActive: isStarting || jobId !== null,
    error,
    start(body, token) {
      setIsStarting(true);
      setJob(null);
      setError(null);
      requestJson<{ job: ModelJob }>(`/api/reports/${reportId}/judge`, { body, token })
        .then((accepted) => {
          withStorage((storage) => storage.setItem(keyFor(reportId), accepted.job.id));
          setJob(accepted.job);
          setJobId(accepted.job.id);
        }, showError)
        .finally(() => setIsStarting(false));
    },
    cancel() {
      if (jobId !== null) requestJson(`/api/jobs/${encodeURIComponent(jobId)}`, { method: "DELETE" }).catch(showError);
    },
  };
}
