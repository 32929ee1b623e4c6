import { useCallback, useEffect, useRef, useState } from "react";
import type { CreatedReport } from "@/lib/bento/stored-report";
import type { Progress } from "@/lib/model/progress";
import type { CreatedCollection } from "@/lib/model/report";
import { withProgress } from "../forms/progress-steps";
import { pageOf, type RecentEntry, remember } from "../forms/recent";
import { type ApiError, asApiError, postWithProgress, type SkillChoice } from "../forms/submit";
import { type CheckOptions, checkRequest, type Subject } from "./check-options";

export type CheckState =
  | { phase: "idle" }
  | { phase: "running"; steps: Progress[] }
  | { phase: "choosing"; subject: Subject; skills: SkillChoice[] }
  | { phase: "failed"; message: string };

export interface Check {
  state: CheckState;
  /** Makes one report, and goes to it. */
  start(subject: Subject, options: CheckOptions, skill?: string): void;
  /** Makes a collection of every skill in the subject, and goes to it. */
  auditAll(subject: Subject, options: CheckOptions): void;
  fail(error: ApiError): void;
  cancel(): void;
}

type Made = Omit<RecentEntry, "createdAt">;

const FIRST_STEP: Progress = { step: "resolve", message: "Reading what you gave" };

/** `leavesNoHistory` is for a page that starts a check by itself, and would start another on the way back. */
export function useCheck(leavesNoHistory = false): Check {
  const [state, setState] = useState<CheckState>({ phase: "idle" });
  const running = useRef<AbortController>(null);

  const cancel = useCallback(() => {
    running.current?.abort();
    setState({ phase: "idle" });
  }, []);

  // The browser may restore this page from its cache, frozen in its last step.
  useEffect(() => {
    const onShow = ({ persisted }: PageTransitionEvent): void => (persisted ? cancel() : undefined);
    window.addEventListener("pageshow", onShow);
    return () => window.removeEventListener("pageshow", onShow);
  }, [cancel]);

  async function run<Result>(
    subject: Subject,
    [url, body]: [string, object],
    describe: (result: Result) => Made,
  ): Promise<void> {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    let steps = [FIRST_STEP];
    setState({ phase: "running", steps });
    const onProgress = (progress: Progress): void => {
      steps = withProgress(steps, progress);
      if (!signal.aborted) setState({ phase: "running", steps });
    };
    try {
      const made = describe(await postWithProgress<Result>(url, body, { signal, onProgress }));
      remember(made);
      window.location[leavesNoHistory ? "replace" : "assign"](pageOf(made));
    } catch (error) {
      if (signal.aborted) return;
      const { skills, message } = asApiError(error);
      setState(skills.length > 0 ? { phase: "choosing", subject, skills } : { phase: "failed", message });
    }
  }

  return {
    state,
    cancel,
    fail: ({ message }) => setState({ phase: "failed", message }),
    start: (subject, options, skill) =>
      void run<CreatedReport>(
        subject,
        checkRequest("/api/reports", subject, options, skill),
        ({ id, deleteToken, evaluation }) => {
          return { kind: "report", id, deleteToken, name: evaluation.skill.name, verdict: evaluation.verdict };
        },
      ),
    auditAll: (subject, options) =>
      void run<CreatedCollection>(
        subject,
        checkRequest("/api/collections", subject, options),
        ({ id, deleteToken, origin }) => {
          return { kind: "collection", id, deleteToken, name: origin.label };
        },
      ),
  };
}
