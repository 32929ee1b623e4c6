import { useEffect, useRef, useState } from "react";
import type { CreatedReport } from "@/lib/bento/stored-report";
import type { Progress, RunControl } from "@/lib/model/progress";
import { withProgress } from "../forms/progress-steps";
import { pageOf, type RecentEntry, remember } from "../forms/recent";
import { type ApiError, asApiError, postWithProgress, type SkillChoice } from "../forms/submit";
import { addressOfAudit, cancelAudit, followAudit, submitAudit } from "./audit-job";
import { type CheckOptions, checkRequest, type Subject } from "./check-options";

export type CheckState =
  | { phase: "idle" | "cancelled" }
  /** A job goes on without this page. */
  | { phase: "running"; steps: Progress[]; isJob: boolean }
  /** `missing` says what was asked for and not found. */
  | { phase: "choosing"; subject: Subject; skills: SkillChoice[]; missing?: string }
  /** `auditable` is a source with no skill, whose plugins an audit would check. */
  | { phase: "failed"; message: string; auditable?: Subject };

export interface Check {
  state: CheckState;
  /** Makes one report, and goes to it. */
  start(subject: Subject, options: CheckOptions, skill?: string): void;
  /** Makes a collection of every skill in the subject, and goes to it. */
  auditAll(subject: Subject, options: CheckOptions): void;
  /** Takes up an audit whose address was opened or reloaded. */
  resume(jobId: string): void;
  fail(error: ApiError): void;
  cancel(): void;
}

type Made = Omit<RecentEntry, "createdAt">;

const FIRST_STEP: Progress = { step: "resolve", message: "Reading what you gave" };

/** `leavesNoHistory` is for a page that starts a check by itself, and would start another on the way back. */
export function useCheck(leavesNoHistory = false): Check {
  const [state, setState] = useState<CheckState>({ phase: "idle" });
  const running = useRef<AbortController>(null);
  /** The audit under way, and this page's address before it became the audit's. */
  const job = useRef<{ id: string; address: string }>(null);

  // The browser may restore this page from its cache, frozen in its last step.
  useEffect(() => {
    const onShow = ({ persisted }: PageTransitionEvent): void => {
      if (persisted && job.current === null) setState({ phase: "idle" });
    };
    window.addEventListener("pageshow", onShow);
    return () => window.removeEventListener("pageshow", onShow);
  }, []);

  function leaveJob(): void {
    if (job.current) history.replaceState(null, "", job.current.address);
    job.current = null;
  }

  function stop(): void {
    running.current?.abort();
    // If this request is lost, the audit only runs to its end unseen.
    if (job.current) cancelAudit(job.current.id).catch(() => undefined);
    leaveJob();
  }

  async function run(work: (control: RunControl) => Promise<Made>, subject?: Subject): Promise<void> {
    stop();
    const { signal } = (running.current = new AbortController());
    let steps: Progress[] = [];
    const onProgress = (progress: Progress): void => {
      steps = withProgress(steps, progress);
      if (!signal.aborted) setState({ phase: "running", steps, isJob: job.current !== null });
    };
    onProgress(FIRST_STEP);
    try {
      const made = await work({ signal, onProgress });
      remember(made);
      leaveJob();
      window.location[leavesNoHistory ? "replace" : "assign"](pageOf(made));
    } catch (error) {
      if (signal.aborted) return;
      const { code, skills, plugins, message } = asApiError(error);
      // After a lost connection the job may still be running, and a reload finds it.
      if (code !== "unreachable") leaveJob();
      const missing = code === "several-skills" ? undefined : message;
      if (subject && skills.length > 0) setState({ phase: "choosing", subject, skills, missing });
      else setState({ phase: "failed", message, auditable: plugins.length > 0 ? subject : undefined });
    }
  }

  async function follow(jobId: string, address: string, control: RunControl): Promise<Made> {
    job.current = { id: jobId, address };
    history.replaceState(null, "", addressOfAudit(jobId));
    const { id, deleteToken, origin } = await followAudit(jobId, control);
    return { kind: "collection", id, deleteToken, name: origin.label };
  }

  return {
    state,
    fail: ({ message }) => setState({ phase: "failed", message }),
    cancel() {
      stop();
      setState({ phase: "cancelled" });
    },
    start: (subject, options, skill) =>
      void run(async (control) => {
        const [url, body] = checkRequest("/api/reports", subject, options, skill);
        const { id, deleteToken, evaluation } = await postWithProgress<CreatedReport>(url, body, control);
        return { kind: "report", id, deleteToken, name: evaluation.skill.name, answer: evaluation.answer.level };
      }, subject),
    auditAll: (subject, options) =>
      void run(async (control) => {
        const [url, body] = checkRequest("/api/collections", subject, options);
        return follow(await submitAudit(url, body, control.signal), window.location.href, control);
      }),
    resume: (jobId) => void run((control) => follow(jobId, "/audit", control)),
  };
}
