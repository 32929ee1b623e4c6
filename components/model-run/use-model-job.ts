import { useEffect, useState } from "react";
import type { CreatedReport } from "@/lib/bento/stored-report";
import type { Job } from "@/lib/model/job";
import { remember } from "../forms/recent";
import { asApiError, requestJson } from "../forms/submit";
import { keep, useKept } from "./use-kept";

export type ModelJob = Job<CreatedReport>;

export interface FinishedRun {
  /** Of the new report. */
  id: string;
  summary: string;
  /** What the model did not get done. */
  gaps: string[];
}

interface ModelJobControl {
  job: ModelJob | null;
  /** The last run on this report that ended in a new one. */
  finished: FinishedRun | null;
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
const jobKey = (reportId: string): string => `skillbento.model-job.${reportId}`;
const resultKey = (reportId: string): string => `skillbento.model-result.${reportId}`;

function rememberResult(reportId: string, { id, evaluation, deleteToken }: CreatedReport): void {
  const { skill, answer, score, judgement } = evaluation;
  remember({ kind: "report", id, name: skill.name, answer: answer.level, deleteToken });
  const gaps = judgement?.status === "incomplete" ? judgement.notes : [];
  keep(resultKey(reportId), { id, summary: score.summary, gaps } satisfies FinishedRun);
}

/** Follows the report's job, across reloads of the page and restarts of the server. */
export function useModelJob(reportId: string): ModelJobControl {
  const jobId = useKept<string>(jobKey(reportId));
  const finished = useKept<FinishedRun>(resultKey(reportId));
  const [job, setJob] = useState<ModelJob | null>(null);
  const [isStarting, setIsStarting] = useState(false);
  const [error, setError] = useState<string | null>(null);

  useEffect(() => {
    if (jobId === null) return;
    const stopped = new AbortController();
    let timer: number | undefined;
    const finish = (): void => keep(jobKey(reportId), null);
    const poll = async (): Promise<void> => {
      try {
        const latest = await requestJson<ModelJob>(`/api/jobs/${encodeURIComponent(jobId)}`, {
          signal: stopped.signal,
        });
        setJob(latest);
        setError(latest.error?.message ?? null);
        if (latest.result) rememberResult(reportId, latest.result);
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
    finished,
    isActive: isStarting || jobId !== null,
    error,
    start(body, token) {
      setIsStarting(true);
      setJob(null);
      setError(null);
      requestJson<{ job: ModelJob }>(`/api/reports/${reportId}/judge`, { body, token })
        .then((accepted) => {
          setJob(accepted.job);
          keep(jobKey(reportId), accepted.job.id);
        }, showError)
        .finally(() => setIsStarting(false));
    },
    cancel() {
      if (jobId !== null) requestJson(`/api/jobs/${encodeURIComponent(jobId)}`, { method: "DELETE" }).catch(showError);
    },
  };
}
