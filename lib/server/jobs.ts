import type { StoredReport } from "@/lib/bento/stored-report";
import { busy } from "@/lib/capacity/busy";
import { currentClient } from "@/lib/capacity/client";
import type { Job, JobKind, ModelOffer, ModelRunChoices } from "@/lib/model/job";
import type { RunControl } from "@/lib/model/progress";
import type { StoredCollection } from "@/lib/model/report";
import { obstacleToTests } from "@/lib/scoring/blockers";
import { newId, sha256 } from "@/lib/store/ids";
import type { Submission, WithToken } from "./context";
import { startJobRunner } from "./job-runner";
import { createJobWork, requireLlm, subjectOf, type JobContext, type Task } from "./job-work";
import { canWaitAsItIs } from "./staged-audit";
import { hashToken, modelAccess, requireModelAccess } from "./tokens";

export type JobState = Omit<Job<WithToken<StoredReport | StoredCollection>>, "url">;

export interface JobService {
  /** A link is fetched inside the job. An upload is read first, so that none of its secrets is stored. */
  auditCollection(submission: Submission, control?: RunControl): Promise<JobState>;
  /** Evaluates at once, so that a bad input is refused here and not inside the job. */
  runModelOnSubmission(submission: Submission, operatorToken: string | undefined): Promise<JobState>;
  runModelOnReport(reportId: string, extras: ModelRunChoices, operatorToken: string | undefined): Promise<JobState>;
  modelOffer(reportId: string, extras: ModelRunChoices): Promise<ModelOffer>;
  get(id: string): Promise<JobState>;
  /** A job that has ended stays as it is. */
  cancel(id: string): Promise<JobState>;
  close(): Promise<void>;
}

const MAX_UNFINISHED = { inAll: 100, ofOneClient: 20 };

// Both follow from the job's id, which is not stored. So the database holds no token and nothing that leads to one.
const keyOf = (id: string): string => sha256(`job:${id}`);
const deleteTokenOf = (id: string): string => sha256(`delete:${id}`).slice(0, 32);

export function startJobService(context: JobContext, takesJobs: boolean): JobService {
  const { settings, store, engine, llm, reports, collections, log } = context;
  const runner = takesJobs ? startJobRunner(store.jobs, createJobWork(context), log) : undefined;

  async function get(id: string): Promise<JobState> {
    const { resultId, ...job } = await store.jobs.get(keyOf(id));
    if (resultId === null) return { id, ...job };
    const stored = await (job.kind === "judge" ? reports.get(resultId) : collections.get(resultId));
    return { id, ...job, result: { ...stored, deleteToken: deleteTokenOf(id) } };
  }

  async function enqueue(kind: JobKind, prepare: (key: string) => Task | Promise<Task>): Promise<JobState> {
    const client = currentClient();
    if ((await store.jobs.countUnfinished()) >= MAX_UNFINISHED.inAll) throw busy("Too many jobs are waiting.");
    if (client !== undefined && (await store.jobs.countUnfinished(client)) >= MAX_UNFINISHED.ofOneClient) {
      throw busy("Too many of your jobs are waiting.");
    }
    const id = newId();
    const key = keyOf(id);
    try {
      await store.jobs.insert(key, kind, { task: await prepare(key), tokenHash: hashToken(deleteTokenOf(id)) }, client);
    } catch (error) {
      await store.jobParts.drop(key).catch((err: unknown) => log.warn({ err }, "an upload is left for the next sweep"));
      throw error;
    }
    const job = await get(id);
    runner?.wake();
    return job;
  }

  function requireModel(operatorToken: string | undefined): void {
    requireLlm(llm);
    requireModelAccess(settings, operatorToken);
  }

  return {
    async auditCollection(submission, control = {}) {
      const { input, options } = submission;
      if (input.kind === "text" && canWaitAsItIs(input.text)) return enqueue("collection", () => ({ input, options }));
      return enqueue("collection", async (key) => ({ staged: await collections.stage(key, submission, control) }));
    },

    async runModelOnSubmission({ input, options, skill }, operatorToken) {
      requireModel(operatorToken);
      return enqueue("judge", async () => ({ subject: await engine.evaluate(input, options, { skill }) }));
    },

    async runModelOnReport(reportId, extras, operatorToken) {
      await store.reports.revision(reportId);
      requireModel(operatorToken);
      return enqueue("judge", () => ({ reportId, extras }));
    },

    async modelOffer(reportId, extras) {
      const { evaluation } = await reports.get(reportId);
      const { prompts, otherSkills } = evaluation.options;
      return {
        model: llm?.modelName ?? null,
        estimate: llm && llm.estimate(await subjectOf(reports, { reportId, extras })),
        access: modelAccess(settings),
        obstacle: obstacleToTests(evaluation),
        stored: { prompts, otherSkills },
      };
    },

    get,
    async cancel(id) {
      await store.jobs.cancel(keyOf(id));
      runner?.interrupt(keyOf(id));
      return get(id);
    },
    close: async () => runner?.close(),
  };
}
