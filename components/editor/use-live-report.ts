import { useEffect, useEffectEvent, useState } from "react";
import { lineNotes, type LineNote } from "@/lib/bento/line-notes";
import type { BentoReport } from "@/lib/bento/schema";
import type { DraftFile } from "@/lib/model/draft";
import type { Evaluation } from "@/lib/model/evaluation";
import type { RepairPlan } from "@/lib/model/repairs";
import { asApiError, requestJson } from "../forms/submit";
import { ROOT_SKILL, type Draft } from "./draft/draft";

export interface LiveResult {
  /** The files that it is the result of. */
  files: DraftFile[];
  evaluation: Evaluation;
  bento: BentoReport;
  notes: LineNote[];
  plan: RepairPlan;
  /** What was sent for the plan. With `only`, it asks for some of the repairs. */
  repairRequest: object;
}

export interface LiveReport {
  /** The last result, which stays while the next is on its way. */
  result?: LiveResult;
  problem?: { message: string; willRetry: boolean };
  /** The result is of an earlier text. */
  isStale: boolean;
}

const PAUSE_MS = 350;
const RETRY_MS = { first: 1_000, longest: 15_000 };
/** Failures of the network or of a busy server. `unknown` is a proxy's own error page. */
const PASSING_ERRORS = ["unreachable", "unknown", "rate-limited", "overloaded"];

async function check(files: DraftFile[], folderName: string | null, signal: AbortSignal): Promise<LiveResult> {
  // Only full mode routes trigger requests.
  const body = { files, skill: ROOT_SKILL, mode: "full" };
  const { evaluation, bento } = await requestJson<LiveResult>("/api/evaluate", { body, signal });
  const notes = lineNotes(evaluation);
  // The download's folder follows the name, so the old folder only helps to mend a name that fails.
  const repairRequest = { files, skill: ROOT_SKILL, ...(!evaluation.gates.passed && folderName && { folderName }) };
  const plan =
    notes.length > 0
      ? await requestJson<RepairPlan>("/api/repairs", { body: repairRequest, signal })
      : { repairs: [], files: [] };
  return { files, evaluation, bento, notes, plan, repairRequest };
}

/** Checks the files whenever typing pauses, and again after a lost connection. The routes store nothing. */
export function useLiveReport({ files, folderName }: Draft, onResult: (result: LiveResult) => void): LiveReport {
  const [{ result, problem }, setState] = useState<Omit<LiveReport, "isStale">>({});
  const announce = useEffectEvent(onResult);
  useEffect(() => {
    const request = new AbortController();
    const attempt = async (waitAfterFailure: number): Promise<void> => {
      try {
        const checked = await check(files, folderName, request.signal);
        if (request.signal.aborted) return;
        setState({ result: checked });
        announce(checked);
      } catch (error) {
        if (request.signal.aborted) return;
        const { code, message } = asApiError(error);
        const willRetry = PASSING_ERRORS.includes(code);
        setState((last) => ({ ...last, problem: { message, willRetry } }));
        if (willRetry) timer = setTimeout(attempt, waitAfterFailure, Math.min(waitAfterFailure * 2, RETRY_MS.longest));
      }
    };
    let timer = setTimeout(attempt, PAUSE_MS, RETRY_MS.first);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [files, folderName]);
  return { result, problem, isStale: result?.files !== files };
}
