import type { Logger } from "pino";
import { isBusy } from "@/lib/capacity/busy";
import { onBehalfOf } from "@/lib/capacity/client";
import { sourceMemory } from "@/lib/capacity/memory";
import { SkillbentoError } from "@/lib/model/errors";
import type { Progress, RunControl } from "@/lib/model/progress";
import { isStorageFault } from "@/lib/store/errors";
import type { ClaimedJob, JobOutcome, JobStore } from "@/lib/store/jobs";
import { explainFailure } from "./failures";

export interface JobWork {
  /** Gives the id of what it stored. */
  run(job: ClaimedJob, input: unknown, control: RunControl): Promise<string>;
  /** Removes a result that came too late: the job was cancelled or had moved on. */
  discard(job: ClaimedJob, resultId: string): Promise<void>;
}

interface JobRunner {
  /** Looks for work now, not at the next poll. */
  wake(): void;
  /** Stops a job at once if it runs here. Elsewhere it stops at its next heartbeat. */
  interrupt(key: string): void;
  /** Interrupts the running jobs and puts them back in the queue. */
  close(): Promise<void>;
}

const JOBS_AT_ONCE = 2;
const POLL_MS = 1_000;
const HEARTBEAT_MS = 500;
/** A job that keeps killing its instance must not go round for ever. */
const MAX_ATTEMPTS = 5;

export function startJobRunner(jobs: JobStore, work: JobWork, log: Logger): JobRunner {
  const running = new Set<{ key: string; stop: AbortController; ended: Promise<void> }>();
  let polling: Promise<void> | undefined;
  let closing = false;
  let reachable = true;

  async function attempt(job: ClaimedJob, control: RunControl): Promise<JobOutcome | undefined> {
    try {
      if (job.attempts > MAX_ATTEMPTS) {
        throw new SkillbentoError(
          "job-interrupted",
          500,
          `This job was cut off ${MAX_ATTEMPTS} times. Start it again.`,
        );
      }
      const input = await jobs.input(job.lease.key);
      if (input === undefined) return undefined;
      const run = (): Promise<string> => sourceMemory.during(() => work.run(job, input, control));
      return { resultId: await onBehalfOf(job.client, run) };
    } catch (error) {
      if (control.signal?.aborted) return undefined;
      // Not the job's fault: its lease runs out and it is tried again.
      if ((isStorageFault(error) || isBusy(error)) && job.attempts < MAX_ATTEMPTS) throw error;
      const { code, message } = explainFailure(error, log);
      return { error: { code, message } };
    }
  }

  async function run(job: ClaimedJob, stop: AbortController): Promise<void> {
    let progress: Progress | null = null;
    const heartbeat = setInterval(() => {
      // An unreachable database does not stop the work: it may be back before the lease has run out.
      jobs.renew(job.lease, progress).then(
        (held) => held || stop.abort(),
        () => undefined,
      );
    }, HEARTBEAT_MS);
    const control: RunControl = { signal: stop.signal, onProgress: (latest) => (progress = latest) };
    const outcome = await attempt(job, control).finally(() => clearInterval(heartbeat));
    if (outcome === undefined) return jobs.release(job.lease);
    if (await jobs.finish(job.lease, outcome)) log.info({ kind: job.kind, failed: "error" in outcome }, "job ended");
    else if ("resultId" in outcome) await work.discard(job, outcome.resultId);
  }

  function start(job: ClaimedJob): void {
    log.info({ kind: job.kind, attempt: job.attempts }, "job started");
    const stop = new AbortController();
    const ended = run(job, stop)
      .catch((err: unknown) => log.warn({ err, kind: job.kind }, "job left for another attempt"))
      .then(() => {
        running.delete(entry);
        wake();
      });
    const entry = { key: job.lease.key, stop, ended };
    running.add(entry);
  }

  async function poll(): Promise<void> {
    try {
      await jobs.requeueOverdue();
      while (!closing && running.size < JOBS_AT_ONCE) {
        const job = await jobs.claim();
        if (!job) break;
        start(job);
      }
      if (!reachable) log.info("the job queue is back");
      reachable = true;
    } catch (err) {
      if (reachable) log.error({ err }, "the job queue cannot be reached");
      reachable = false;
    }
  }

  function wake(): void {
    if (!closing) polling ??= poll().finally(() => (polling = undefined));
  }

  const timer = setInterval(wake, POLL_MS).unref();
  wake();

  return {
    wake,
    interrupt(key) {
      for (const entry of running) if (entry.key === key) entry.stop.abort();
    },
    async close() {
      closing = true;
      clearInterval(timer);
      await polling;
      for (const { stop } of running) stop.abort();
      await Promise.all([...running].map(({ ended }) => ended));
    },
  };
}
