import { useEffect, useState } from "react";
import type { BentoReport } from "@/lib/bento/schema";
import type { Evaluation } from "@/lib/model/evaluation";
import { asApiError, requestJson } from "../forms/submit";

export interface DraftFile {
  path: string;
  text: string;
}

export interface LiveResult {
  evaluation: Evaluation;
  bento: BentoReport;
}

export interface LiveReport {
  /** The last result, which stays while the next is on its way. */
  result?: LiveResult;
  /** The craft grade of the first result, to show what the edits have gained. */
  firstGrade?: number;
  problem?: string;
  stale: boolean;
}

const PAUSE_MS = 350;

/** Scores the files whenever typing pauses. The route stores nothing. */
export function useLiveReport(files: DraftFile[]): LiveReport {
  const [answer, setAnswer] = useState<Omit<LiveReport, "stale"> & { files?: DraftFile[] }>({});
  useEffect(() => {
    const request = new AbortController();
    const timer = setTimeout(async () => {
      try {
        const result = await requestJson<LiveResult>("/api/evaluate", { body: { files }, signal: request.signal });
        setAnswer(({ firstGrade = result.evaluation.grade.total }) => ({ files, result, firstGrade }));
      } catch (error) {
        if (!request.signal.aborted) setAnswer((last) => ({ ...last, files, problem: asApiError(error).message }));
      }
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [files]);
  return { ...answer, stale: answer.files !== files };
}
